import { appendFileSync, chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, expect, test, vi } from "vitest";
import { outputName } from "../../src/scenario/output-name.ts";
import { FolderStore } from "../../src/storage/folder-store.ts";
import { digest } from "../../src/system/digest.ts";
import perform from "../../src/uploads/folder-worker.ts";
import { FolderWatcher } from "../../src/uploads/watch-folder.ts";
import { FLEET, FLEET_RESULT } from "../support/scenarios.ts";
import { filesIn, temporaryFolder } from "../support/temporary.ts";

/** A killed process changes nothing more on the disk, so from the kill on every rename and removal fails. */
const disk = vi.hoisted(() => ({ renamesLeft: Infinity, onKill() {} }));

vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  function whileAlive(change, cost) {
    return async (...args) => {
      disk.renamesLeft -= cost;
      if (disk.renamesLeft >= 0) return change(...args);
      disk.onKill();
      throw new Error("killed");
    };
  }
  // Waiting for the disk would only slow the test.
  const writeFile = (path, text, options) => real.writeFile(path, text, { ...options, flush: false });
  return {
    ...real,
    writeFile,
    rename: whileAlive(real.rename, 1),
    rm: whileAlive(real.rm, 0),
    unlink: whileAlive(real.unlink, 0),
  };
});

beforeEach(() => void Object.assign(disk, { renamesLeft: Infinity }));

/** The journal's note, a tag and a file for the JSON and for the text, and the ledger's entry. */
const WRITES = [0, 1, 2, 3, 4, 5];
const LAST_WRITE = 5;
const START = FLEET.slice(0, -8);

function given() {
  const [input, output, state] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
  /** Runs a watcher until it has answered the file, or is killed at a write. With no file, it only starts. */
  async function serve({ killAt = Infinity, hasFile = true } = {}) {
    let onResolved: () => void;
    const ended = new Promise((end) => {
      onResolved = end;
      Object.assign(disk, { renamesLeft: killAt, onKill: end });
    });
    const watcher = new FolderWatcher({
      input,
      ledger: new FolderStore(join(state, "resolved"), state),
      quietMs: 1,
      formats: ["json"],
      run: (job) => perform({ job, output, state }),
      onResolved,
      onBadName() {},
      onFault() {},
    });
    await watcher.start();
    if (hasFile) await ended;
    await watcher.stop();
    // The next change must fall in another tick of the file system's clock.
    await sleep(5);
  }
  const outputs = () =>
    Object.entries(filesIn(output))
      .sort()
      .map(([name, text]) => (name.endsWith(".txt") ? text : name.split(".").at(-1)));
  return { path: join(input, "a.txt"), output, state, serve, outputs };
}

test.each(WRITES)(
  "after a kill at write %i, a file that has grown has its one true output",
  async (killAt) => {
    const { path, state, serve, outputs } = given();
    writeFileSync(path, START);
    await serve({ killAt });
    appendFileSync(path, FLEET.slice(-8));
    await serve();
    expect(outputs()).toEqual(["json", FLEET_RESULT]);
    expect(Object.keys(filesIn(state)).filter((name) => /unfinished|tmp$/.test(name))).toEqual([]);
  },
);

test("a file may grow between several kills, and be refused on the way", async () => {
  const { path, serve, outputs } = given();
  for (const length of [3, START.length]) {
    writeFileSync(path, FLEET.slice(0, length));
    // A start after a kill writes once more, to note that it has tidied.
    await serve({ killAt: length === 3 ? LAST_WRITE : LAST_WRITE + 1 });
    expect(outputs()).toHaveLength(2);
  }
  writeFileSync(path, FLEET);
  await serve();
  expect(outputs()).toEqual(["json", FLEET_RESULT]);
});

test.each([4, LAST_WRITE])(
  "after a kill at write %i, new permissions make no second output",
  async (killAt) => {
    const { path, serve, outputs } = given();
    writeFileSync(path, FLEET);
    await serve({ killAt });
    chmodSync(path, 0o600);
    await serve();
    expect(outputs()).toEqual(["json", FLEET_RESULT]);
  },
);

test.each([
  [4, []],
  [LAST_WRITE, ["json", "A - Survived\n"]],
])(
  "after a kill at write %i, a file that is replaced or deleted keeps only a whole output",
  async (killAt, kept) => {
    const { path, serve, outputs } = given();
    writeFileSync(path, "1 1 1 A 0 0 1 N");
    await serve({ killAt });
    expect(outputs()).toHaveLength(2);
    rmSync(path);
    await serve({ hasFile: false });
    expect(outputs()).toEqual(kept);
    writeFileSync(path, FLEET);
    await serve();
    expect(outputs()).toEqual([...kept, "json", FLEET_RESULT]);
  },
);

test("a journal of format 1 is read", async () => {
  const { output, state, serve, outputs } = given();
  const journal = join(state, "resolved", "unfinished");
  for (const folder of [journal, join(output, "a.txt")]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(journal, digest("a.txt")), readFileSync("test/fixtures/folder-journal/format-1.json"));
  writeFileSync(join(output, "a.txt", `.${outputName("results", 1790000000000)}.tmp`), "A - ");
  await serve({ hasFile: false });
  expect(outputs()).toEqual([]);
});
