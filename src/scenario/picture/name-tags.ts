import { printable } from "../../text/printable.ts";
import type { ShipReport } from "../report.ts";
import { type Box, boxAround, grown, middleOf, overlap } from "./box.ts";
import type { Chart } from "./chart.ts";
import { INK } from "./ink.ts";
import { hasRoomFor } from "./sea.ts";
import { element, type Markup, path } from "./svg.ts";

interface DrawnShip {
  readonly ship: ShipReport;
  readonly box: Box;
}

/** More tags than this would bury the ships. */
const MAX_NAMES = 100;
/** A name that finds no place is tried again, shorter. */
const LENGTHS = [24, 12, 7];
const HEIGHT = 16;
const FONT = { "font-family": "ui-monospace, Menlo, Consolas, monospace", "font-size": 13 };
const LETTER_WIDTH = 7.8;
const PADDING = 3;
const WIDE = /[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60\p{Emoji_Presentation}]/u;

/** A tag for each ship whose name fits on or beside it, clear of other ships, other tags and `obstacles`. */
export function nameTags(sea: Chart, ships: readonly DrawnShip[], obstacles: readonly Box[]): Markup[] {
  if (ships.length > MAX_NAMES) return [];
  const taken = [...obstacles];
  return ships.flatMap(({ ship, box }) => {
    const blocked = [...taken, ...ships.filter((other) => other.ship !== ship).map((other) => other.box)];
    for (const length of LENGTHS) {
      const letters = shortened(ship.name, length);
      const width = letters.reduce(
        (sum, each) => sum + LETTER_WIDTH * (WIDE.test(each) ? 1.8 : 1),
        2 * PADDING,
      );
      const place = placesBy(box, width).find(
        (at) => hasRoomFor(sea, at) && !blocked.some((b) => overlap(b, at)),
      );
      if (!place) continue;
      taken.push(grown(place, 1));
      return [tag(letters.join(""), place, width, INK[ship.status])];
    }
    return [];
  });
}

/** Keeps both ends, since names often differ only in their last letters. Stacked accents are cut to fit the tag. */
function shortened(name: string, length: number): string[] {
  const text = printable(name).replace(/(\p{M}{3})\p{M}+/gu, "$1");
  const letters = Array.from(new Intl.Segmenter("en").segment(text), ({ segment }) => segment);
  if (letters.length <= length) return letters;
  const tail = Math.floor((length - 1) / 2);
  return [...letters.slice(0, length - 1 - tail), "…", ...letters.slice(-tail)];
}

/** Best first: along a ship that is large enough to show around its tag, then above, below, right and left of it. */
function placesBy(ship: Box, width: number): Box[] {
  const middle = middleOf(ship);
  const isUpright = ship.height > ship.width && width > HEIGHT;
  const along = isUpright ? boxAround(middle, HEIGHT, width) : boxAround(middle, width, HEIGHT);
  const [right, bottom] = [ship.x + ship.width, ship.y + ship.height];
  const xs = [middle.x - width / 2, ship.x, right - width];
  const ys = [middle.y - HEIGHT / 2, ship.y, bottom - HEIGHT];
  const beside = [
    ...[ship.y - HEIGHT - 1, bottom + 1].flatMap((y) => xs.map((x) => ({ x, y, width, height: HEIGHT }))),
    ...[right + 1, ship.x - width - 1].flatMap((x) => ys.map((y) => ({ x, y, width, height: HEIGHT }))),
  ];
  return Math.min(ship.width, ship.height) >= 1.3 * HEIGHT ? [along, ...beside] : beside;
}

/** `textLength` holds the name to its tag in any font. */
function tag(label: string, place: Box, width: number, colour: string): Markup {
  const middle = middleOf(place);
  const box = boxAround(middle, width, HEIGHT);
  const turn = place.height > HEIGHT && { transform: path`rotate(-90 ${middle.x} ${middle.y})` };
  const fit = { textLength: width - 2 * PADDING, lengthAdjust: "spacingAndGlyphs" };
  const frame = element("rect", { ...box, rx: 3, fill: INK.paper, stroke: colour, "stroke-width": 0.6 });
  const name = element("text", { x: box.x + PADDING, y: box.y + HEIGHT - 3.5, ...fit }, label);
  return element("g", { ...FONT, ...turn }, frame, name);
}
