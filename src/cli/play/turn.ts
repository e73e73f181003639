import { hintFor } from "../../bots/hint.ts";
import { drawHint } from "../../bots/hint-text.ts";
import type { GameClient } from "../../client/game-client.ts";
import type { Cell } from "../../engine/cell.ts";
import { MISSILE, WEAPONS } from "../../engine/weapons.ts";
import type { PlayerId } from "../../game/commands.ts";
import { LEGEND } from "../../game/drawing/game-text.ts";
import { GameError } from "../../game/game-error.ts";
import { MoveDraft } from "../../game/move-draft.ts";
import { listNames, named } from "../../game/names.ts";
import { formatCell, formatRange, parseCell } from "../../game/notation.ts";
import { type GameView, type PlayerView, playerOf, targetsOf, timeLeftIn } from "../../game/view.ts";
import { excerpt } from "../../text/printable.ts";
import type { Terminal } from "../terminal.ts";
import { send } from "./table.ts";
import { obey, type TypedCommand } from "./typed-commands.ts";

interface Turn {
  readonly terminal: Terminal;
  readonly client: GameClient;
  readonly view: GameView;
  show(target: PlayerId, focus?: Cell): void;
  showFleet(): Promise<void>;
}

/**
 * Prompts a person until a move is made. If the game changes first, as when a third player resigns, it gives
 * the unfinished move, which the next call continues.
 */
export async function takeTurn(
  turn: Turn,
  unfinished: MoveDraft | undefined,
  overtaken: AbortSignal,
): Promise<MoveDraft | undefined> {
  const { terminal, client, view, show, showFleet } = turn;
  const { settings } = view;
  let draft = resume(turn, unfinished) ?? MoveDraft.start(view);
  let isOver = false;

  async function finish(action: () => Promise<unknown>): Promise<void> {
    await send(terminal, action);
    isOver = true;
  }
  function aimAt(name: string): void {
    draft = MoveDraft.start(view, targetCalled(view, name).id);
    show(draft.target.id);
  }
  /** A salvo may be typed on one line or on several. */
  async function shoot(line: string): Promise<void> {
    const weapon = [...settings.weapons, ...WEAPONS].find(({ name }) =>
      line.toLowerCase().startsWith(`${name.toLowerCase()} `),
    );
    const labels = line.slice(weapon?.name.length).split(/(?<=\d)[\s,;]+(?=\S)/);
    const aimed = draft.using((weapon ?? MISSILE).name).adding(...labels);
    if (aimed.isComplete) await finish(() => client.fire(aimed.toMove()));
    else draft = aimed;
  }
  const look = (label: string): void => show(draft.target.id, label ? parseCell(settings, label) : undefined);
  const hint = (): void => terminal.say(...drawHint(view, hintFor(view, draft.target.id), terminal.screen));

  const cell = formatCell(settings, { x: settings.width >> 1, y: settings.height >> 1 });
  const commands: TypedCommand[] = [
    [
      cell,
      `fire at a cell, from ${formatRange(settings)}${settings.salvo ? "; a salvo may stand on one line" : ""}`,
    ],
    ...settings.weapons
      .slice(1)
      .map(({ name, cells }): TypedCommand => [`${name} ${cell}`, `cover ${cells.length} cells around it`]),
    ["target NAME", view.players.length > 2 && "aim this turn at another opponent", aimAt],
    [`look ${cell}`, "show the boards again, around that cell", look],
    ["hint", settings.hints && "show the best cell, and the chance of a hit in each", hint],
    ["fleet", "show your own ships", showFleet],
    ["resign", "give up", () => finish(() => client.resign())],
    ["quit", "leave"],
  ];
  async function read(line: string): Promise<true | undefined> {
    if (!(await obey(terminal, commands, line, LEGEND))) await shoot(line);
    return isOver || undefined;
  }
  if (await terminal.askUntil(() => promptFor(draft, client.serverTime()), read, overtaken)) return undefined;
  terminal.say("");
  return draft;
}

function resume({ terminal, view }: Turn, earlier: MoveDraft | undefined): MoveDraft | undefined {
  if (earlier?.view.turnNumber !== view.turnNumber || earlier.view.you !== view.you) return undefined;
  const { target, weapon, aims } = earlier;
  if (playerOf(view, target.id)?.afloat)
    return MoveDraft.start(view, target.id)
      .using(weapon.name)
      .adding(...aims);
  if (aims.length > 0) terminal.say(`${target.name} is out, so aim your salvo anew.`);
  return undefined;
}

function promptFor({ view, target, aims, due }: MoveDraft, now: number): string {
  const { name, ammo } = playerOf(view, view.you) as PlayerView;
  const notes = [
    ...(due > 1 ? [`shot ${aims.length + 1} of ${due}`] : []),
    ...Object.entries(ammo).flatMap(([weapon, left]) => (left > 0 ? `${left} ${weapon}` : [])),
    ...(view.deadline ? [`${Math.max(0, Math.round(timeLeftIn(view, now) / 1000))} s`] : []),
  ];
  return `${name}, fire at ${target.name}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}: `;
}

/** By name, by id, or by a bot's level. */
function targetCalled(view: GameView, name: string): PlayerView {
  const targets = targetsOf(view);
  const target =
    named(targets, name) ?? targets.find(({ id, bot }) => [id, bot].includes(name.toLowerCase()));
  if (target) return target;
  throw new GameError(
    "bad_target",
    `${excerpt(name)} is no opponent afloat. Choose from ${listNames(targets)}.`,
  );
}
