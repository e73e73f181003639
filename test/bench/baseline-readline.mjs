// The usual way to write a resolver in Node. Usage: node baseline-readline.mjs FILE
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";

const STEPS = { N: [0, 1], E: [1, 0], S: [0, -1], W: [-1, 0] };
const ships = [];
const cells = new Map();
let lineNumber = 0;

for await (const line of createInterface({ input: createReadStream(process.argv[2]) })) {
  if (++lineNumber <= 2) continue;
  const fields = line.trim().split(/\s+/);
  if (fields.length === 5) {
    const [x, y, length] = fields.slice(1, 4).map(Number);
    const [dx, dy] = STEPS[fields[4]];
    const ship = { name: fields[0], length, hits: new Set() };
    ships.push(ship);
    for (let step = 0; step < length; step++) cells.set(`${x + step * dx},${y + step * dy}`, ship);
  } else {
    const cell = fields.map(Number).join(",");
    cells.get(cell)?.hits.add(cell);
  }
}

const fateOf = ({ hits, length }) => (hits.size === length ? "Sunk" : `${hits.size} of ${length} Hit`);
process.stdout.write(
  ships.map((ship) => `${ship.name} - ${ship.hits.size ? fateOf(ship) : "Survived"}\n`).join(""),
);
