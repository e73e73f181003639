import { randomBytes } from "node:crypto";
import {
  appendFileSync,
  chmodSync,
  linkSync,
  mkdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { runJob, runTidyJob } from "../../src/uploads/folder-job.ts";
import { FolderWatcher } from "../../src/uploads/watch-folder.ts";
import { MemoryStore } from "../support/memory-store.ts";
import { FLEET, FLEET_RESULT } from "../support/scenarios.ts";
import { temporaryFolder } from "../support/temporary.ts";

function given({ quietMs = 20 } = {}) {
  const options = {
    input: temporaryFolder(),
    outputs: new MemoryStore(),
    ledger: Object.assign(new MemoryStore(), {
      keysIn: async (folder) =>
        [...options.ledger.objects.keys()].filter((key) => key.startsWith(`${folder}/`)),
    }),
    quietMs,
    formats: [],
    run: vi.fn((job) => (job.path ? runJob : runTidyJob)(job, options.outputs)),
    onResolved: vi.fn(),
    onBadName: vi.fn(),
    onFault: vi.fn(),
  };
  let sentinels = 0;
  const drop = (name, text) => writeFileSync(join(options.input, name), text);
  const outputsOf = (name) =>
    Object.entries(options.outputs.texts).flatMap(([key, text]) => (key.startsWith(`${name}/`) ? text : []));
  return {
    ...options,
    drop,
    outputsOf,
    async start() {
      const watcher = new FolderWatcher(options);
      onTestFinished(() => watcher.stop());
      await watcher.start();
      return watcher;
    },
    async startWithoutSweeps() {
      const timeout = vi.spyOn(globalThis, "setTimeout");
      await this.start();
      // The last timer that the start set is the next sweep's.
      clearTimeout(timeout.mock.results.at(-1).value);
      timeout.mockRestore();
    },
    /** Files overlap, but by the time two more have passed in turn the earlier ones have had their chance. */
    async caughtUp() {
      for (const name of [`sentinel-${sentinels++}`, `sentinel-${sentinels++}`]) {
        drop(name, FLEET);
        await expect.poll(() => outputsOf(name)).toHaveLength(1);
      }
    },
  };
}

test("files dropped before the start, after it and into subfolders are all resolved", async () => {
  const folder = given();
  folder.drop("early.txt", FLEET);
  await folder.start();
  mkdirSync(join(folder.input, "week 1"));
  folder.drop("week 1/late.txt", FLEET);
  await expect.poll(() => folder.outputsOf("week 1/late.txt")).toEqual([FLEET_RESULT]);
  expect(folder.outputsOf("early.txt")).toEqual([FLEET_RESULT]);
});

test("a restart repeats nothing, even after outputs were removed and permissions changed", async () => {
  const folder = given();
  folder.drop("a.txt", FLEET);
  folder.drop("b.txt", FLEET);
  const first = await folder.start();
  await folder.caughtUp();
  await first.stop();
  folder.outputs.objects.clear();
  chmodSync(join(folder.input, "b.txt"), 0o600);

  await folder.start();
  await folder.caughtUp();
  expect([...folder.outputsOf("a.txt"), ...folder.outputsOf("b.txt")]).toEqual([]);
});

test("new content is a new upload, even with the same size and date", async () => {
  const folder = given();
  for (const name of "AB") {
    folder.drop("a.txt", `1 1 1 ${name} 0 0 1 N`);
    utimesSync(join(folder.input, "a.txt"), 1000, 1000);
    const watcher = await folder.start();
    await folder.caughtUp();
    await watcher.stop();
  }
  expect(folder.outputsOf("a.txt")).toEqual(["A - Survived\n", "B - Survived\n"]);
});

test.each([
  ["before its first byte", 0],
  ["in a record", FLEET.indexOf("A") + 3],
  ["between shots", FLEET.length - 8],
])("a copy that pauses %s ends with the right output alone", async (_where, cut) => {
  const folder = given();
  await folder.start();
  folder.drop("slow.txt", FLEET.slice(0, cut));
  await expect.poll(() => folder.outputsOf("slow.txt")).toHaveLength(1);
  appendFileSync(join(folder.input, "slow.txt"), FLEET.slice(cut));
  await expect.poll(() => folder.outputsOf("slow.txt")).toEqual([FLEET_RESULT]);
});

test("an early output goes in every format, even after a restart and a change of permissions", async () => {
  const folder = given();
  folder.formats.push("json", "svg");
  const path = join(folder.input, "slow.txt");
  for (const [round, change] of [
    () => writeFileSync(path, FLEET.slice(0, -8)),
    () => chmodSync(path, 0o600),
    () => appendFileSync(path, FLEET.slice(-8)),
  ].entries()) {
    change();
    const watcher = await folder.start();
    await expect.poll(() => folder.run).toHaveBeenCalledTimes(round + 1);
    await watcher.stop();
  }
  expect(folder.outputsOf("slow.txt")).toEqual([expect.any(String), expect.any(String), FLEET_RESULT]);
  const [[, early], [, late]] = folder.onResolved.mock.calls;
  expect(late.replacedKey).toBe(early.outputKey);
});

test("a longer file that begins otherwise leaves the earlier output", async () => {
  const folder = given();
  await folder.start();
  folder.drop("a.txt", "1 1 1 A 0 0 1 N");
  await expect.poll(() => folder.outputsOf("a.txt")).toHaveLength(1);
  folder.drop("a.txt", FLEET);
  await expect.poll(() => folder.outputsOf("a.txt")).toEqual(["A - Survived\n", FLEET_RESULT]);
});

test("a file that grows just as it is read gets no output for its start", async () => {
  const folder = given();
  folder.run.mockImplementationOnce((job) => {
    appendFileSync(job.path, FLEET.slice(-8));
    return runJob(job, folder.outputs);
  });
  folder.drop("a.txt", FLEET.slice(0, -8));
  await folder.start();
  await expect.poll(() => folder.outputsOf("a.txt")).toEqual([FLEET_RESULT]);
  expect(folder.outputs.writes).toBe(1);
});

test("a copy that is renamed once it is whole is never read early", async () => {
  const folder = given();
  await folder.start();
  const part = join(folder.input, "a.txt.part");
  writeFileSync(part, FLEET.slice(0, -8));
  await folder.caughtUp();
  appendFileSync(part, FLEET.slice(-8));
  renameSync(part, join(folder.input, "a.txt"));
  await expect.poll(() => folder.outputsOf("a.txt")).toEqual([FLEET_RESULT]);
  expect(folder.outputs.writes).toBe(3);
});

test("hidden and temporary files are left alone", async () => {
  const folder = given();
  for (const name of [".DS_Store", "a.txt.part", "a.txt~", "~$a.txt", "#a.txt#"]) folder.drop(name, FLEET);
  await folder.start();
  for (const end of [".filepart", ".crswap", "___jb_tmp___", "___jb_old___", ":Zone.Identifier"])
    folder.drop(`a.txt${end}`, FLEET);
  await folder.caughtUp();
  expect(folder.outputs.objects.size).toBe(2);
});

test("a name that was not UTF-8 is reported once, whether it came before the start or after", async () => {
  // Node shows each such byte as U+FFFD, and not every file system takes the bytes themselves.
  const folder = given();
  folder.drop("early\ufffd", FLEET);
  await folder.start();
  folder.drop("late\ufffd", FLEET);
  await folder.caughtUp();
  expect(folder.onBadName.mock.calls).toEqual([["early\ufffd"], ["late\ufffd"]]);
});

test("a crash between output and ledger leaves one output after the retry", async () => {
  const folder = given();
  folder.run.mockImplementationOnce((job) => {
    vi.spyOn(folder.ledger, "write").mockRejectedValueOnce(new Error("disk full"));
    return runJob(job, folder.outputs);
  });
  folder.drop("a.txt", FLEET);
  await folder.start();
  await expect.poll(() => folder.onResolved).toHaveBeenCalled();
  expect(folder.onFault).toHaveBeenCalledWith("a.txt", new Error("disk full"));
  expect(folder.outputsOf("a.txt")).toEqual([FLEET_RESULT]);
});

test("a copy that keeps the old size and date is noticed while watching", async () => {
  const folder = given();
  await folder.start();
  for (const name of "ABC") {
    folder.drop("a.txt", `1 1 1 ${name} 0 0 1 N`);
    utimesSync(join(folder.input, "a.txt"), 2000, 1000);
    await folder.caughtUp();
    expect(folder.outputsOf("a.txt").at(-1)).toBe(`${name} - Survived\n`);
  }
});

test("a change that raises no event in the folder is found by a sweep", async () => {
  const folder = given();
  const elsewhere = join(temporaryFolder(), "a.txt");
  writeFileSync(elsewhere, "1 1 1 A 0 0 1 N");
  linkSync(elsewhere, join(folder.input, "a.txt"));
  await folder.start();
  await folder.caughtUp();
  writeFileSync(elsewhere, FLEET);
  await expect.poll(() => folder.outputsOf("a.txt")).toEqual(["A - Survived\n", FLEET_RESULT]);
});

test.each(["a.txt.part", "a.x7Kq2m.txt.part", "a.txt.crswap"])(
  "an empty file waits for %s, and is refused only once that is gone",
  async (download) => {
    const folder = given();
    folder.drop(download, FLEET);
    folder.drop("a.txt", "");
    await folder.start();
    await folder.caughtUp();
    expect(folder.outputsOf("a.txt")).toEqual([]);
    rmSync(join(folder.input, download));
    await expect.poll(() => folder.outputsOf("a.txt")).toEqual([expect.stringContaining("a.txt:0:0:")]);
  },
);

test.each([
  ["large", () => FLEET.padEnd(5_000_000)],
  ["gzipped", () => gzipSync(`${FLEET}# ${randomBytes(9000).toString("hex")}`)],
])("small files pass a %s one", async (_kind, content) => {
  const folder = given();
  const held = [];
  const isHeld = (key) => key.startsWith("slow") && held.length === 0;
  folder.run.mockImplementation(async (job) => {
    if (isHeld(job.key)) await new Promise((release) => held.push(release));
    return runJob(job, folder.outputs);
  });
  for (const name of ["slow-1", "slow-2"]) folder.drop(name, content());
  await folder.start();
  await expect.poll(() => held).toHaveLength(1);
  await folder.caughtUp();
  const early = [...folder.outputsOf("slow-1"), ...folder.outputsOf("slow-2")];
  held[0]();
  expect(early).toEqual([]);
  await expect
    .poll(() => [...folder.outputsOf("slow-1"), ...folder.outputsOf("slow-2")])
    .toEqual([FLEET_RESULT, FLEET_RESULT]);
});

test.each(["", "null", '{"stamp":'])(
  "the ledger entry %j neither blocks its file nor repeats it",
  async (text) => {
    const folder = given();
    folder.drop("a.txt", FLEET);
    const first = await folder.start();
    await expect.poll(() => folder.onResolved).toHaveBeenCalled();
    await first.stop();
    const [key] = folder.ledger.objects.keys();
    await folder.ledger.write(key, text, { replaces: (await folder.ledger.read(key)).version });
    await folder.start();
    await expect.poll(() => folder.onResolved).toHaveBeenCalledTimes(2);
    expect(folder.outputsOf("a.txt")).toEqual([FLEET_RESULT]);
    expect(folder.onFault).not.toHaveBeenCalled();
  },
);

test("a file waits until it has stopped changing", async () => {
  const folder = given({ quietMs: 400 });
  await folder.start();
  for (const piece of FLEET.match(/.{1,8}/gs)) {
    appendFileSync(join(folder.input, "a.txt"), piece);
    await sleep(80);
  }
  await expect.poll(() => folder.outputsOf("a.txt")).toEqual([FLEET_RESULT]);
  expect(folder.run).toHaveBeenCalledTimes(1);
});

test("events alone find a file in a new subfolder", async () => {
  const folder = given();
  await folder.startWithoutSweeps();
  mkdirSync(join(folder.input, "week 1"));
  await folder.caughtUp();
  folder.drop("week 1/a.txt", FLEET);
  await expect.poll(() => folder.outputsOf("week 1/a.txt")).toEqual([FLEET_RESULT]);
});

test("a file's next version waits for the one in hand, and so does a stop", async () => {
  const folder = given();
  let release: () => void;
  folder.run.mockImplementationOnce(async (job) => {
    const result = await runJob(job, folder.outputs);
    await new Promise((resolve) => {
      release = resolve;
    });
    return result;
  });
  folder.drop("a.txt", "1 1 1 A 0 0 1 N");
  const watcher = await folder.start();
  await expect.poll(() => release).toBeDefined();
  folder.drop("a.txt", FLEET);
  await folder.caughtUp();
  const stopping = watcher.stop();
  const early = await Promise.race([stopping, sleep(30, "waiting")]);
  release();
  await stopping;
  expect([early, ...folder.outputsOf("a.txt")]).toEqual(["waiting", "A - Survived\n"]);
});

test("a link back to the folder repeats nothing, whether it came before the start or after", async () => {
  const folder = given();
  symlinkSync(folder.input, join(folder.input, "loop"));
  await folder.start();
  symlinkSync(folder.input, join(folder.input, "later loop"));
  await folder.caughtUp();
  expect(folder.outputs.objects.size).toBe(2);
});

test("a file that changes unannounced is not read as if it had been quiet", async () => {
  const folder = given({ quietMs: 200 });
  const elsewhere = join(temporaryFolder(), "a.txt");
  writeFileSync(elsewhere, FLEET.slice(0, -8));
  linkSync(elsewhere, join(folder.input, "a.txt"));
  await folder.startWithoutSweeps();
  appendFileSync(elsewhere, FLEET.slice(-8, -4));
  await folder.caughtUp();
  expect(folder.outputsOf("a.txt")).toEqual([]);
});
