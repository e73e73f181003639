import { cpSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { startProgram } from "./commands.ts";
import { temporaryFolder } from "./temporary.ts";

// The WebAssembly comes last, so that it is newer than its source and need not be compiled.
const COPIED = [
  "src",
  "infra",
  "examples",
  "package.json",
  "tsconfig.json",
  "template.yaml",
  "dist/generated/vector-loop.wasm",
];

/** A copy of the project that a test may edit. Its PATH has only what the test puts there. */
export function checkout() {
  const root = temporaryFolder();
  const bin = join(root, "bin");
  mkdirSync(bin);
  for (const path of COPIED) cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"));

  function start(tool, args, variables = {}) {
    const env = { ...process.env, PATH: bin, INIT_CWD: root, NO_COLOR: "1", ...variables };
    return startProgram(process.execPath, ["--import", "tsx", `infra/${tool}/run.ts`, ...args], {
      cwd: root,
      env,
    });
  }

  return {
    root,
    start,
    invoke: (args, variables) => start("invoke", args, variables).finished,
    write: (path, text) => writeFileSync(join(root, path), text),
    addCommand: (name, script) => writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 }),
    addFakeSam() {
      this.addCommand("sam", `exec "${process.execPath}" "${resolve("test/support/fake-sam.mjs")}" "$@"`);
    },
    /** Saves as many editors do, by renaming a new file over the old one. */
    edit(path, from, to) {
      const file = join(root, path);
      const text = readFileSync(file, "utf8");
      if (!text.includes(from)) throw new Error(`${path} does not contain ${from}`);
      writeFileSync(`${file}.new`, text.replace(from, to));
      renameSync(`${file}.new`, file);
    },
  };
}
