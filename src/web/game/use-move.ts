import { useRef, useState } from "preact/hooks";
import type { RemoteGame } from "../../client/remote-game.ts";
import { type Cell, includesCell, isSameCell } from "../../engine/cell.ts";
import { MISSILE, type Weapon } from "../../engine/weapons.ts";
import { MoveDraft } from "../../game/move-draft.ts";
import { nameOf } from "../../game/narrator.ts";
import { formatCell } from "../../game/notation.ts";
import { type GameView, isYourTurn, type PlayerView, playerOf, targetsOf } from "../../game/view.ts";
import { SEEING_MS } from "../store/taps.ts";
import { type Firing, useFiring } from "./use-firing.ts";
import { isWastedAim } from "./wasted-aim.ts";

export interface NextMove {
  /** Only the player changes it, even once it is out, so that a tap never lands on an unexpected board. */
  readonly target: PlayerView;
  /** Undefined while the target is out. A complete draft waits to be confirmed. */
  readonly draft?: MoveDraft;
  readonly weapon: Weapon;
  readonly ammo: PlayerView["ammo"];
  readonly firing: Firing;
  /** Why the last cell that was chosen did nothing. */
  readonly remark?: string;
  aimAt(targetId: string): void;
  arm(weaponName: string): void;
  choose(cell: Cell, isByTouch: boolean): void;
  confirm(): void;
}

interface Tap {
  readonly cell: Cell;
  readonly at: number;
  readonly hasFired?: boolean;
}

/** The viewer's next move, from the choice of a target to the server's answer. `onChoose` hears of each cell chosen. */
export function useMove(view: GameView, game: RemoteGame, onChoose: () => void): NextMove {
  const firing = useFiring(view, game);
  const [targetId, setTargetId] = useState(() => firstTargetIn(view));
  const [begun, setBegun] = useState<MoveDraft>();
  const [remark, setRemark] = useState<{ readonly text: string; readonly onlyInTurn?: number }>();
  const last = useRef<Tap>(undefined);
  const target = playerOf(view, targetId) as PlayerView;
  const { ammo, afloat } = playerOf(view, view.you) as PlayerView;
  // The choice of a weapon outlasts a change of turn or target, until it is fired. The aims do not.
  const weapon = begun && ammo[begun.weapon.name] !== 0 ? begun.weapon : MISSILE;
  const isCurrent = begun?.view.turnNumber === view.turnNumber && begun.target.id === target.id;
  const draft = currentDraft();

  function currentDraft(): MoveDraft | undefined {
    if (!target.afloat) return undefined;
    return isCurrent ? begun : MoveDraft.start(view, target.id).using(weapon.name);
  }

  function fire(complete: MoveDraft): void {
    // The weapon is put away, so that the next tap cannot spend another by mistake.
    revise(undefined);
    if (last.current) last.current = { ...last.current, hasFired: true };
    firing.fire(complete);
  }

  function choose(cell: Cell, isByTouch: boolean): void {
    // A player with no move left to make is not skipped ahead, so that they see the deciding shot.
    if (view.status === "over" || !afloat) return;
    onChoose();
    const now = performance.now();
    const isDoubleTap =
      last.current !== undefined && isSameCell(last.current.cell, cell) && now - last.current.at < SEEING_MS;
    // A weapon may leave the cell at its centre open, and a double tap must not send a missile after it.
    if (isDoubleTap && last.current?.hasFired) return;
    last.current = { cell, at: now };
    const refuse = (why: string, onlyInTurn?: number): void => {
      if (!isDoubleTap)
        setRemark({ text: `No shot at ${formatCell(view.settings, cell)}: ${why}.`, onlyInTurn });
    };
    if (!isYourTurn(view)) refuse(`it is ${nameOf(view, view.turn)}'s turn`, view.turnNumber);
    else if (!draft) refuse(`${target.name} is out, so choose another target`);
    else if (firing.isPending) refuse("your last move was still on its way");
    else if (draft.coverageAt(cell).length === 0) refuse("it has been fired at already");
    else if (isWastedAim(draft, cell)) refuse("it is clear water, as ships may not touch");
    else if (isByTouch && draft.weapon.name !== MISSILE.name) show(draft, cell, isDoubleTap);
    else pick(draft, cell);
  }

  /** A finger cannot hover, so its first tap only shows the weapon's shape. */
  function show(shown: MoveDraft, cell: Cell, isDoubleTap: boolean): void {
    if (!includesCell(shown.aims, cell)) revise(withoutAims(shown).adding(cell));
    else if (!isDoubleTap) fire(shown);
  }

  function pick(sofar: MoveDraft, cell: Cell): void {
    const open = sofar.isComplete ? withoutAims(sofar) : sofar;
    const next = includesCell(open.aims, cell) ? open.removing(cell) : open.adding(cell);
    if (next.isComplete) fire(next);
    else revise(next);
  }

  function revise(next: MoveDraft | undefined): void {
    setBegun(next);
    setRemark(undefined);
  }

  return {
    target,
    draft,
    weapon,
    ammo,
    firing,
    remark: (remark?.onlyInTurn ?? view.turnNumber) === view.turnNumber ? remark?.text : undefined,
    choose,
    aimAt(id) {
      setTargetId(id);
      last.current = undefined;
      revise(begun && withoutAims(begun));
    },
    arm: (name) => view.status === "playing" && revise(MoveDraft.start(view, draft?.target.id).using(name)),
    confirm: () => draft?.isComplete && fire(draft),
  };
}

/** After a reload, the board that the viewer last fired at. */
function firstTargetIn(view: GameView): string {
  const targets = targetsOf(view);
  const lastId = view.shots.findLast(({ by }) => by === view.you)?.target;
  return (targets.find(({ id }) => id === lastId) ?? (targets[0] as PlayerView)).id;
}

function withoutAims(draft: MoveDraft): MoveDraft {
  return draft.aims.reduce((rest, aim) => rest.removing(aim), draft);
}
