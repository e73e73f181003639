import { pictureScenario, Random, resolveScenario } from "../../src/index.ts";
import { withPicture } from "../../src/scenario/pictured-report.ts";
import { Tracer } from "../../src/scenario/symbols.ts";

export const draw = async (text) => (await pictureScenario(text)).svg;

export const scenario = (width, height, ships, shots = []) =>
  [`${width - 1} ${height - 1}`, ships.length, ...ships, ...shots].join("\n");

/** Every `step`th cell both ways, as `x y`. */
export const lattice = (width, height, step = 1) =>
  Array.from({ length: Math.ceil(height / step) }, (_, y) =>
    Array.from({ length: Math.ceil(width / step) }, (_, x) => `${x * step} ${y * step}`),
  ).flat();

/** Ships of three cells at random. In turn, one survives, one is hit and one is sunk. */
function battle(width, height, count, misses, nameOf = (index) => `S${index}`) {
  const random = Random.seeded("battle");
  const places = new Set();
  while (places.size < count)
    places.add(`${3 * random.below(Math.floor(width / 3))} ${random.below(height)}`);
  const hits = [...places].flatMap((place, index) => {
    const [x, y] = place.split(" ").map(Number);
    return [[], [0], [0, 1, 2]][index % 3].map((along) => `${x + along} ${y}`);
  });
  return scenario(
    width,
    height,
    [...places].map((place, index) => `${nameOf(index)} ${place} 3 E`),
    [...hits, ...Array.from({ length: misses }, () => `${random.below(width)} ${random.below(height)}`)],
  );
}

const NAMES = [
  "W".repeat(60),
  "航空母艦",
  "Destroyer",
  "سفينة",
  "A<b>&",
  `Z${"\u0301".repeat(30)}`,
  "Ship🚢",
];
const oddName = (index) => `${NAMES[index % NAMES.length]}${index}`;
const rows = Array.from(
  { length: 5000 },
  (_, index) => `S${index} ${10 * (index % 100)} ${20 * Math.floor(index / 100)} 1 E`,
);

/** Scenarios that are hard to draw. */
export const HARD_PICTURES = {
  classic:
    "9 9 5 Carrier 0 9 5 E Battleship 0 8 4 E Cruiser 9 0 3 N Submarine 8 0 3 N Destroyer 4 4 2 E 4 4 5 4 0 9 9 1 2 2 6 7",
  names: battle(12, 12, 21, 20, oddName),
  fifty: battle(50, 50, 40, 400),
  fiftyOne: battle(51, 51, 14, 300, oddName),
  loneSunk: scenario(1000, 1000, rows, ["370 420"]),
  crowded: battle(1000, 600, 5000, 20_000),
  vast: battle(1e9 + 1, 1e9 + 1, 9, 3000),
  vastAndCrowded: battle(1e9 + 1, 1e9 + 1, 400, 3000),
  tall: "0 1000000000 2 Low 0 0 3 N High 0 1000000000 1 S 0 0 0 1000000000 0 500000000",
  wide: "1000000000 0 2 Left 0 0 3 E Right 1000000000 0 1 W 0 0 1000000000 0",
  huddled: "1000000000 0 3 A 0 0 1 E B 1 0 1 E C 2 0 2 E 0 0 2 0",
  oneCell: "0 0 1 Dinghy 0 0 1 N 0 0 5 5",
  oneRow: "49 0 2 Left 0 0 3 E Right 49 0 2 W 0 0 9 0",
  oneColumn: "0 49 1 Alone 0 0 2 N 0 0",
  empty: "99 99 0",
};

/** A picture of one area, with the symbols that the scenario screen would get. */
export async function closeUp(text, area) {
  const tracer = new Tracer();
  const { report, picture } = await withPicture(
    (onShots) => resolveScenario(text, tracer.watching(onShots)),
    area,
  );
  return { ...picture, report, symbols: tracer.symbolsOf(report) };
}
