import { execFileSync } from "node:child_process";
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DENSE, LAYOUTS, MILLION_SHIPS, SPARSE, writeScenario } from "./inputs.ts";
import { againstBaseline, baselineResolving, peakMiB, race, resolving, row, run, times } from "./measure.ts";

export function scenarios(folder) {
  const c = join(folder, "baseline");
  execFileSync("cc", ["-O3", "-o", c, "test/bench/baseline.c"]);
  const dense = writeScenario(join(folder, "dense"), DENSE);
  const sparse = writeScenario(join(folder, "sparse"), SPARSE);

  for (const [name, file] of [
    ["Dense", dense],
    ["Sparse", sparse],
    ["A million ships", writeScenario(join(folder, "fleet"), MILLION_SHIPS)],
  ]) {
    const expected = run(folder, [c, file]).output();
    if (run(folder, resolving(file)).output() !== expected) {
      throw new Error(`The resolvers disagree on ${name}`);
    }
    const ms = race(folder, { ours: resolving(file), c: [c, file], ...baselineResolving(folder, file) }, 11);
    const size = `${Math.round(statSync(file).size / 1e6)} MB`;
    const memory = `${peakMiB(folder, resolving(file))} MiB`;
    row(`${name} (${size}), against C`, `${times(ms.ours, ms.c)}, ${memory}${againstBaseline(ms)}`);
  }

  const against = (name, base, shape, rounds = 7) => {
    const file = writeScenario(join(folder, "variant"), shape);
    const commands = { ours: resolving(file), base: resolving(base), ...baselineResolving(folder, file) };
    const ms = race(folder, commands, rounds);
    const memory = `${peakMiB(folder, resolving(file))} MiB`;
    row(name, `${times(ms.ours, ms.base)}, ${memory}${againstBaseline(ms)}`);
    rmSync(file);
  };
  against("Ten times the shots, against dense", dense, { ...DENSE, shots: 10 * DENSE.shots }, 3);
  against("Ships in one column, against sparse", sparse, { ...SPARSE, layout: LAYOUTS.column });
  against("Ships on a lattice of 2^21, against sparse", sparse, { ...SPARSE, layout: LAYOUTS.lattice });
}
