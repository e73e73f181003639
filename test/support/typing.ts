export const typed = (...lines) => lines.map((line) => `${line}\n`).join("");

/** Every label of a 10 x 10 board, in both notations. Those that are off the board cost no turn. */
export const EVERY_CELL = typed(
  ...[..."ABCDEFGHIJ"].flatMap((letter) => Array.from({ length: 11 }, (_, number) => letter + number)),
);
