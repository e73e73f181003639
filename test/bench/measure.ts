import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { median } from "../../src/arena/statistics.ts";

export const battleship = (...args) => [process.execPath, "dist/cli/battleship.cjs", ...args];
export const resolving = (file) => battleship(file, "--stdout");

/**
 * BASELINE is the path of another build's battleship.cjs. Where it is set, this gives one more command for a race, named
 * `baseline`, in which that build resolves the file. It must print what this build does.
 */
export function baselineResolving(folder, file) {
  if (!process.env.BASELINE) return {};
  const baseline = [process.execPath, process.env.BASELINE, file, "--stdout"];
  if (run(folder, baseline).output() !== run(folder, resolving(file)).output())
    throw new Error(`${process.env.BASELINE} gives another result for ${file}`);
  return { baseline };
}

/** Runs a whole process, with its output going to a file. */
export function run(folder, [program, ...args], { status = 0, input = "" } = {}) {
  const path = join(folder, "output");
  const output = openSync(path, "w");
  const start = performance.now();
  const result = spawnSync(program, args, { input, stdio: ["pipe", output, "pipe", "pipe"] });
  const ms = performance.now() - start;
  closeSync(output);
  if (result.status !== status)
    throw new Error(`${program} ${args.join(" ")}: ${result.error ?? result.stderr}`);
  return { ms, output: () => readFileSync(path, "utf8"), extra: String(result.output[3]) };
}

/** Median milliseconds by name. The commands take turns, so that a busy moment hurts them all alike. */
export function race(folder, commands, rounds = 7, options = {}) {
  const times = Object.entries(commands).map(([name, command]) => ({ name, command, ms: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const { command, ms } of times) ms.push(run(folder, command, options).ms);
  }
  return Object.fromEntries(times.map(({ name, ms }) => [name, median(ms)]));
}

export function peakMiB(folder, [node, ...args], options = {}) {
  const preload = new URL("peak-memory.mjs", import.meta.url).href;
  return Math.round(run(folder, [node, "--import", preload, ...args], options).extra / 1024);
}

export const times = (ms, base) => `${(ms / base).toFixed(2)} x (${Math.round(ms)} / ${Math.round(base)} ms)`;

/** The end of a row, for a race whose command `ours` may have run against a baseline. */
export const againstBaseline = ({ ours, baseline }) =>
  baseline === undefined ? "" : `; against the baseline, ${times(ours, baseline)}`;

/** One line of the Markdown table that the benchmark prints. */
export function row(work, measured) {
  console.log(`| ${work} | ${measured} |`);
}
