// The usual strong bot, as a yardstick: placement density, ship by ship. For the classic rules on 10 x 10.
const LINES = [];
for (const length of [2, 3, 4, 5]) {
  LINES[length] = [];
  for (let across = 0; across < 10; across++) {
    for (let start = 0; start + length <= 10; start++) {
      LINES[length].push(Array.from({ length }, (_, along) => 10 * across + start + along));
      LINES[length].push(Array.from({ length }, (_, along) => 10 * (start + along) + across));
    }
  }
}

export default function densityBot({ settings, shots }, random) {
  const lengths = new Map(settings.fleet.map(({ name, length }) => [name, length]));
  const states = new Array(100).fill("open");
  let wounds = 0;
  for (const { x, y, result, ship } of shots) {
    states[10 * y + x] = result === "miss" ? "closed" : "hit";
    if (result !== "miss") wounds++;
    if (result !== "sunk") continue;
    const lines = LINES[lengths.get(ship)].filter(
      (line) => line.includes(10 * y + x) && line.every((cell) => states[cell] === "hit"),
    );
    wounds -= lengths.get(ship);
    lengths.delete(ship);
    states.forEach((state, cell) => {
      if (state === "hit" && (wounds === 0 || lines.every((line) => line.includes(cell))))
        states[cell] = "closed";
    });
  }

  const scores = states.map((state) => (state === "open" ? random.fraction() / 2 : -Infinity));
  for (const line of [...lengths.values()].flatMap((length) => LINES[length])) {
    let weight = 1;
    for (const cell of line) weight *= states[cell] === "open" ? 1 : states[cell] === "hit" ? 30 : 0;
    for (const cell of line) scores[cell] += weight;
  }
  const best = scores.indexOf(Math.max(...scores));
  return { x: best % 10, y: Math.floor(best / 10) };
}
