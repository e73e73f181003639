// Why one of the worst shots was a poor choice, in words that name the ships and the cells.

import { type Cell, includesCell } from "../../engine/cell.ts";
import type { Ship } from "../../engine/ship.ts";
import { formatCell } from "../../game/notation.ts";
import type { Settings } from "../../game/settings.ts";
import { counted, grouped } from "../../text/counts.ts";
import { chancesOf, FULL_EFFORT } from "../inference/chances.ts";
import { Evidence, isSmallEnough } from "../inference/evidence.ts";
import { EVEN, posteriorOf } from "../inference/posterior.ts";
import { UNIFORM } from "../inference/styles.ts";
import type { Position } from "./position.ts";
import { REASONS } from "./reasons.ts";
import { Room } from "./room.ts";
import type { PoorShot } from "./verdict.ts";

/** A longer list of ships or cells ends in "3 others". */
const MAX_LISTED = 4;
const ALL = new Intl.ListFormat("en-GB");
const ANY = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** `position` is the board before the shot's move. */
export function explanationOf(settings: Settings, position: Position, shot: PoorShot): string {
  const plainReason = shot.reason && `It ${REASONS[shot.reason]}.`;
  if (!isSmallEnough(settings)) return plainReason ?? describeLayouts(settings, shot);
  const room = new Room(position);
  const impossibility = shot.chance === 0 && explainImpossible(settings, room, shot);
  if (impossibility) return `No ship could lie there. ${impossibility}`;
  if (plainReason && shot.reason !== "less_room") return plainReason;
  return compareWays(settings, room, shot) ?? describeLayouts(settings, shot);
}

/** Says of every ship afloat why it could not cover the cell. Undefined where that is not proved. */
function explainImpossible(settings: Settings, room: Room, cell: Cell): string | undefined {
  const { position } = room;
  const touched = position.hitTouchedFrom(cell);
  if (touched) return `It would have touched the ship that was hit at ${formatCell(settings, touched)}.`;

  const tooLong: Ship[] = [];
  const heldByWound = new Map<Ship, Cell>();
  const others: Ship[] = [];
  for (const ship of position.afloat.toSorted((a, b) => a.length - b.length)) {
    const wound = room.woundOutOfReach(ship, cell);
    if (position.linesThrough(cell, ship.length).length === 0) tooLong.push(ship);
    else if (wound) heldByWound.set(ship, wound);
    else others.push(ship);
  }

  const sentences: string[] = [];
  const [shortest] = tooLong;
  if (shortest) {
    const longer = tooLong.length > 1 ? ", or any ship as long" : "";
    sentences.push(`The gap was too small for the ${shortest.name} (${shortest.length} cells)${longer}.`);
  }
  if (heldByWound.size > 0) {
    const hits = describeHitsAt(settings, [...heldByWound.values()]);
    const ships = listOf(namesOf([...heldByWound.keys()]), ALL);
    sentences.push(`From there, ${ships} could not reach ${hits}, which no other ship afloat could explain.`);
  }
  if (others.length > 0) {
    const obstacle = explainObstacle(settings, room, others, cell);
    if (!obstacle) return undefined;
    sentences.push(`With ${listOf(namesOf(others), ANY)} there, ${obstacle}.`);
  }
  return sentences.join(" ");
}

/** What would go wrong for the rest of the fleet if one of these ships, which each fit, covered the cell. */
function explainObstacle(
  settings: Settings,
  room: Room,
  ships: readonly Ship[],
  cell: Cell,
): string | undefined {
  const { position } = room;
  const scattered = room.scatteredWounds(ships, cell).slice(0, position.afloat.length);
  if (scattered.length === position.afloat.length)
    return `too few ships were left for ${describeHitsAt(settings, scattered)}`;
  if (!isInNoLayout(settings, position, cell)) return undefined;
  return `the fleet could not have ${position.isWounded ? "covered every hit and still fitted" : "fitted"}`;
}

/** A chance of 0 may only mean that no sample had a ship there. This holds only where a search has proved it. */
function isInNoLayout(settings: Settings, { board }: Position, { x, y }: Cell): boolean {
  const evidence = new Evidence(settings, board);
  const cell = y * settings.width + x;
  if (posteriorOf(evidence, UNIFORM, EVEN, FULL_EFFORT.steps)?.chances[cell] === 0) return true;
  const { chances, quality } = chancesOf(evidence, FULL_EFFORT);
  return quality === "exact" && chances[cell] === 0;
}

/** The count that a player could have made, where it favours the better cell. */
function compareWays(settings: Settings, room: Room, shot: PoorShot): string | undefined {
  const { wounds } = room.position;
  const other = formatCell(settings, shot.better);
  const [here, there] = [room.waysThrough(shot), room.waysThrough(shot.better)];
  const countThroughWounds = (ways: readonly Cell[][]): number =>
    ways.filter((line) => line.some((cell) => includesCell(wounds, cell))).length;
  const [woundedHere, woundedThere] = [countThroughWounds(here), countThroughWounds(there)];
  if (woundedHere < woundedThere)
    return `A wounded ship could lie there in ${counted(woundedHere, "way")}, and on ${other} in ${grouped(woundedThere)}.`;
  if (here.length < there.length)
    return `The ships afloat could lie there in ${counted(here.length, "way")}, and on ${other} in ${grouped(there.length)}.`;
  return undefined;
}

/** No count of single ships tells the two cells apart. */
function describeLayouts(settings: Settings, { better, rough }: PoorShot): string {
  const other = formatCell(settings, better);
  if (rough) return `By a rough estimate, the hits and misses so far pointed more to ${other}.`;
  return `A ship on ${other} would have left the rest of the fleet more ways to fit the shots so far.`;
}

function describeHitsAt(settings: Settings, hits: readonly Cell[]): string {
  const cells = hits.map((hit) => formatCell(settings, hit));
  return `the ${cells.length > 1 ? "hits" : "hit"} at ${listOf(cells, ALL)}`;
}

function namesOf(ships: readonly Ship[]): string[] {
  return ships.map(({ name }) => `the ${name}`);
}

function listOf(items: readonly string[], list: Intl.ListFormat): string {
  if (items.length <= MAX_LISTED) return list.format(items);
  const told = items.slice(0, MAX_LISTED - 1);
  return list.format([...told, counted(items.length - told.length, "other")]);
}
