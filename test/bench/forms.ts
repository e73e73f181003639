import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DENSE, FORMS, writeScenario } from "./inputs.ts";
import { againstBaseline, baselineResolving, race, resolving, row, run, times } from "./measure.ts";

/** The dense scenario as people and spreadsheets write it, against the clean file. */
export function forms(folder) {
  const clean = writeScenario(join(folder, "clean"), DENSE);
  const expected = run(folder, resolving(clean)).output();
  for (const [name, form] of Object.entries(FORMS)) {
    const file = writeScenario(join(folder, "form"), { ...DENSE, form });
    if (run(folder, resolving(file)).output() !== expected) throw new Error(`${name}: the result differs`);
    const commands = { ours: resolving(file), clean: resolving(clean), ...baselineResolving(folder, file) };
    const ms = race(folder, commands, 3);
    const { size } = statSync(file);
    const perByte = ms.ours / size / (ms.clean / statSync(clean).size);
    const both = `${Math.round(ms.ours)} / ${Math.round(ms.clean)} ms`;
    row(
      `${name} (${Math.round(size / 1e6)} MB)`,
      `${perByte.toFixed(2)} x per byte (${both})${againstBaseline(ms)}`,
    );
  }
  shotsOnOneLine(folder, clean, expected);
}

/** The exercise prints each ship on a line of its own, and then all the shots on one. */
function shotsOnOneLine(folder, clean, expected) {
  const text = readFileSync(clean, "utf8");
  const linesBeforeShots = 2 + DENSE.ships;
  const fleet = `${text.split("\n", linesBeforeShots).join("\n")}\n`;
  const file = join(folder, "form");
  writeFileSync(file, `${fleet}${text.slice(fleet.length).trimEnd().replaceAll("\n", " ")}\n`);
  if (run(folder, resolving(file)).output() !== expected)
    throw new Error("Shots on one line: the result differs");
  const commands = { ours: resolving(file), clean: resolving(clean), ...baselineResolving(folder, file) };
  const ms = race(folder, commands);
  row("Shots on one line, against a shot per line", times(ms.ours, ms.clean) + againstBaseline(ms));
}
