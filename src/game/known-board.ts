import type { Cell, Size } from "../engine/cell.ts";
import type { Exploration } from "./aims.ts";
import type { PlayerId } from "./commands.ts";
import { historyOf } from "./shot-history.ts";
import type { Shot } from "./state.ts";
import type { GameView } from "./view.ts";

/** What everyone knows about one player's board: the shots at it, by cell. */
export class KnownBoard implements Exploration {
  /** Oldest first. */
  readonly shots: Shot[] = [];
  /** The shots that hit or sank, oldest first. */
  readonly hits: Shot[] = [];
  /** The names of the ships that have sunk. */
  readonly sunk: string[] = [];
  readonly #byCell = new Map<number, Shot>();
  readonly #size: Size;

  constructor(size: Size) {
    this.#size = size;
  }

  get unexploredCells(): number {
    return this.#size.width * this.#size.height - this.shots.length;
  }

  /** The cell must be on the board. */
  shotAt({ x, y }: Cell): Shot | undefined {
    return this.#byCell.get(y * this.#size.width + x);
  }

  isExplored(cell: Cell): boolean {
    return this.shotAt(cell) !== undefined;
  }

  add(shot: Shot): void {
    this.#byCell.set(shot.y * this.#size.width + shot.x, shot);
    this.shots.push(shot);
    if (shot.result !== "miss") this.hits.push(shot);
    if (shot.result === "sunk" && shot.ship) this.sunk.push(shot.ship);
  }
}

// A game's list of shots only grows, so each move's board can be made from the last one's.
const boardsByList = new WeakMap<readonly Shot[], Map<PlayerId, { board: KnownBoard; read: number }>>();

/** Do not keep the result: a call with a later view of the game may update the same object. */
export function knownBoardOf(view: GameView, target: PlayerId): KnownBoard {
  const { list, count } = historyOf(view);
  let boards = boardsByList.get(list);
  if (!boards) {
    boards = new Map();
    boardsByList.set(list, boards);
  }
  let entry = boards.get(target);
  if (!entry || entry.read > count) {
    entry = { board: new KnownBoard(view.settings), read: 0 };
    boards.set(target, entry);
  }
  for (; entry.read < count; entry.read++) {
    const shot = list[entry.read] as Shot;
    if (shot.target === target) entry.board.add(shot);
  }
  return entry.board;
}
