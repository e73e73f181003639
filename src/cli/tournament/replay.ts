import { describeStatus, LEGEND } from "../../game/drawing/game-text.ts";
import { lastShotOf } from "../../game/shot-history.ts";
import { excerpt, printable, printableJson } from "../../text/printable.ts";
import { drawBoards } from "../play/boards.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "../process-io.ts";
import { Terminal } from "../terminal.ts";
import { fetchLinkedGame } from "./linked-game.ts";
import { Positions } from "./positions.ts";
import { readSavedGame } from "./saved-games.ts";

interface ReplayOptions {
  readonly move?: number;
  readonly json?: boolean;
}

const KEYS = "Enter for the next move, b for back, a move's number, end, or quit.";

export async function replay(
  source: string,
  { move, json }: ReplayOptions,
  io: ProcessIo,
): Promise<ExitStatus> {
  const { game, fault } = await (/^https?:\/\//i.test(source)
    ? fetchLinkedGame(source)
    : readSavedGame(source));
  const positions = new Positions(game);
  const { end, lastMove } = positions;
  if (end.status !== "over")
    throw new Error(`the game in ${source} is not over, so its fleets are still secret`);
  if (move !== undefined && move > lastMove)
    throw new Error(`the game in ${source} ends with move ${lastMove}`);
  if (json) {
    io.stdout.write(`${printableJson({ type: "move", game: positions.before(move ?? lastMove) })}\n`);
    return EXIT.done;
  }

  const terminal = new Terminal(io);
  const describe = (at: number): string[] => positions.describe(at).map(printable);
  // The verdict is a frame of its own, after the last move, since a small screen has no room for both.
  const frame = (at: number): string[] => {
    if (at > lastMove) return ["", ...fault, describeStatus(end), ...positions.summarise()].map(printable);
    return [...boardsAfter(terminal, positions, at), ...(at > 0 ? describe(at) : [LEGEND])];
  };
  if (terminal.isInteractive) {
    await terminal.run(stepThrough(terminal, frame, move ?? 0, lastMove));
  } else if (move !== undefined) {
    terminal.say(...frame(move));
  } else {
    for (let at = 1; at < lastMove; at++) terminal.say(...describe(at));
    terminal.say(...frame(lastMove), ...frame(lastMove + 1));
  }
  return EXIT.done;
}

async function stepThrough(
  terminal: Terminal,
  frame: (move: number) => string[],
  first: number,
  lastMove: number,
): Promise<never> {
  const verdict = lastMove + 1;
  let at = first;
  let advice = KEYS;
  for (;;) {
    terminal.redraw(...frame(at), advice);
    const typed = (await terminal.ask(at === verdict ? "The end> " : `${at} of ${lastMove}> `)) ?? "";
    const wanted = moveMeantBy(typed.toLowerCase(), at, verdict);
    advice = wanted === undefined ? `${excerpt(typed)} means nothing here. ${KEYS}` : KEYS;
    at = Math.max(0, Math.min(verdict, wanted ?? at));
  }
}

function moveMeantBy(typed: string, at: number, end: number): number | undefined {
  if (/^(|n|next)$/.test(typed)) return at + 1;
  if (/^(b|back|p)$/.test(typed)) return at - 1;
  if (/^(e|end)$/.test(typed)) return end;
  return /^\d+$/.test(typed) ? Number(typed) : undefined;
}

/** The boards of the shooter and the target, in seat order so that they do not swap sides from move to move. */
function boardsAfter(terminal: Terminal, positions: Positions, move: number): string[] {
  const view = positions.after(move);
  const shot = lastShotOf(view);
  const pair = shot ? view.players.filter(({ id }) => id === shot.by || id === shot.target) : view.players;
  return drawBoards(terminal, view, pair[0]?.id ?? null, pair[1]?.id);
}
