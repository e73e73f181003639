import type { Direction } from "../../../engine/cell.ts";
import { shipToReport } from "../fleet.ts";
import type { Run } from "../line-splitter.ts";
import type { Parser } from "../parser.ts";

/** A longer name would be kept by the JavaScript engine as a view of all the text around it. */
const NAME = String.raw`([A-Za-z]\w{0,11})`;
const COORDINATE = String.raw` *0?(\d{1,9})`;
const LENGTH = String.raw` *0{0,9}([1-9]\d{0,3})`;
/** A line of one ship, with the same separator between all its fields. */
const SHIP_LINE = new RegExp(
  String.raw`${NAME}([ \t,;])${COORDINATE}\2${COORDINATE}\2${LENGTH}\2 *([NESW])\n`,
  "y",
);

/** Takes whole lines that each hold one valid ship. */
export function scanShips(text: string, from: number, parser: Parser): Run {
  let at = from;
  let lineEnds = 0;
  while (true) {
    SHIP_LINE.lastIndex = at;
    const match = SHIP_LINE.exec(text);
    if (!match) break;
    const name = match[1] as string;
    const ship = shipToReport(
      name,
      Number(match[3]),
      Number(match[4]),
      Number(match[5]),
      match[6] as Direction,
    );
    if (!parser.takeSoundShip(ship)) break;
    at = SHIP_LINE.lastIndex;
    lineEnds++;
  }
  return { length: at - from, lineEnds, columns: 0 };
}
