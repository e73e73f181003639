import { join } from "node:path";
import { JAVASCRIPT, java, PYTHON } from "../support/made-up-class.ts";
import { writeFiles } from "../support/submissions.ts";
import { againstBaseline, battleship, peakMiB, race, row, run } from "./measure.ts";

const CLASS_SIZE = 30;

const seconds = ({ ms }) => `${(ms / 1000).toFixed(1)} s`;

export function kata(folder) {
  for (const millions of [10, 50]) {
    const generate = battleship(
      "generate",
      "--size",
      "3000",
      "--ships",
      "10000",
      "--shots",
      `${millions}000000`,
      "--seed",
      "1",
    );
    row(
      `\`generate\`, dense, with ${millions} million shots`,
      `${seconds(run(folder, generate))}, ${peakMiB(folder, generate)} MiB`,
    );
  }

  // Plain submissions, which any release can mark.
  const programs = [{ "Main.java": java("Main") }, { "main.py": PYTHON }, { "main.mjs": JAVASCRIPT }];
  const pupils = Array.from({ length: CLASS_SIZE }, (_, index) =>
    writeFiles(join(folder, `pupil-${index}`), programs[index % 3]),
  );
  const args = ["check", "--seed", "1", "--in", ...pupils];
  const baseline = process.env.BASELINE
    ? { baseline: [process.execPath, process.env.BASELINE, ...args] }
    : {};
  const ms = race(folder, { ours: battleship(...args), ...baseline }, 3);
  row(
    `\`check\` of ${CLASS_SIZE} in Java, Python and JavaScript`,
    seconds({ ms: ms.ours }) + againstBaseline(ms),
  );
}
