import fc from "fast-check";

export const pair = (min, max) => fc.tuple(fc.integer({ min, max }), fc.integer({ min, max }));
export const scenarios = fc.record({
  // Moves the action to where numbers have any count of digits.
  origin: fc.constantFrom(0, 95, 995, 9995, 99_995, 999_995, 9_999_995, 99_999_995, 999_999_980),
  ships: fc.array(
    fc.record({
      at: pair(1, 10),
      length: fc.integer({ min: 1, max: 3 }),
      direction: fc.constantFrom(..."NESW"),
    }),
    { maxLength: 5 },
  ),
  shots: fc.array(pair(-1, 12), { maxLength: 700, size: "max" }),
  separator: fc.constantFrom(" ", "\t", ", ", ";", "  ", "\u00a0", '";"'),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r", " ", ";;\r\n", " # note\n", "\n\n"),
});

export function print({ origin, ships, shots, separator, lineEnd }) {
  const moved = (cell) => cell.map((value) => value + origin);
  const records = [
    moved([11, 11]),
    [ships.length],
    ...ships.map(({ at, length, direction }, index) => [`S${index}`, ...moved(at), length, direction]),
    ...shots.map(moved),
  ];
  return records.map((record) => record.join(separator)).join(lineEnd);
}
