import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { formatResult, resolveScenario } from "../../src/index.ts";
import { BAD_FLEET, FLEET, FLEET_RESULT, THREE_MISTAKES } from "../support/scenarios.ts";
import { serveForTest } from "../support/servers.ts";
import { temporaryFolder } from "../support/temporary.ts";
import {
  choose,
  drop,
  expectResult,
  expectStatus,
  MINE,
  MINE_RESULT,
  onDisk,
  open,
  openBench,
  paste,
  rowsOf,
  textIn,
} from "./bench.ts";
import { button, DESKTOP, downloadBy, inspect, PHONE, startServer, visit } from "./support.ts";

const TIME = String.raw`\d{8}T\d{9}Z`;

/** Each file of an archive that is stored uncompressed, by way of its central directory. */
function filesInZip(zip) {
  const files = {};
  const endRecord = zip.length - 22;
  for (let at = zip.readUInt32LE(endRecord + 16); at < endRecord; ) {
    const nameLength = zip.readUInt16LE(at + 28);
    const start = zip.readUInt32LE(at + 42) + 30 + nameLength;
    const name = zip.toString("utf8", at + 46, at + 46 + nameLength).replace(new RegExp(TIME), "TIME");
    files[name] = zip.toString("utf8", start, start + zip.readUInt32LE(at + 24));
    at += 46 + nameLength;
  }
  return files;
}

async function downloadAll(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download all").click()]);
  return filesInZip(readFileSync(await download.path()));
}

/** What the library, and so the command, writes for a file. */
function outputFor(name, content) {
  return resolveScenario(content).then(
    (report) => [`${name}/results-TIME.txt`, formatResult(report)],
    (refusal) => [`${name}/error-TIME.txt`, `${refusal.listedIn(name)}\n`],
  );
}

test("a dropped file shows its result beside a picture, and downloads as results-TIMESTAMP.txt", async () => {
  const page = await openBench();
  await inspect(page, "scenario-start");
  await drop(page, onDisk({ "<b>.txt": Buffer.from(`\ufeff${FLEET}`, "utf16le") }));
  await page.getByRole("heading", { name: "<b>.txt" }).waitFor();
  await expectResult(page, FLEET_RESULT);
  expect(await page.locator(".picture image").getAttribute("href")).toContain(
    encodeURIComponent("7 × 7 cells"),
  );
  await inspect(page, "scenario");
  expect(await downloadBy(page, button(page, "Download the result"))).toEqual({
    name: expect.stringMatching(`^results-${TIME}\\.txt$`),
    text: FLEET_RESULT,
  });
  expect((await downloadBy(page, button(page, "Download the picture"))).text).toContain("<svg");
});

test.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("five files each get a named result and a download, on a %s", async (name, device) => {
  const page = await openBench(device);
  const files = {
    "1.txt": FLEET,
    "2.txt": THREE_MISTAKES,
    "3.txt.gz": gzipSync(MINE),
    "4.csv": "",
    "10.txt": MINE,
  };
  await drop(page, onDisk(files));
  await page.getByText("5 files: 3 resolved, 2 refused").waitFor();
  expect(await rowsOf(page)).toEqual([
    "1.txt 4 shots: 0 sunk, 2 hit, 1 survived",
    "2.txt Refused: 3 mistakes",
    "3.txt.gz 0 shots: 0 sunk, 0 hit, 1 survived",
    "4.csv Refused: 1 mistake",
    "10.txt 0 shots: 0 sunk, 0 hit, 1 survived",
  ]);
  expect(await downloadBy(page, button(page, "Download the result of 3.txt.gz"))).toEqual({
    name: expect.stringMatching(`^results-${TIME}-3\\.txt$`),
    text: MINE_RESULT,
  });
  await page.getByRole("button", { name: /^2\.txt/ }).click();
  expect(await textIn(page)).toBe(THREE_MISTAKES);
  await inspect(page, `scenarios-${name}`);
});

test("a folder, dropped or chosen, is read as the command reads it", async () => {
  const page = await openBench();
  const folder = join(temporaryFolder(), "class");
  // A browser hands over a dropped folder's files a hundred at a time.
  const many = Object.fromEntries(Array.from({ length: 120 }, (_, index) => [`many/${index}.txt`, MINE]));
  onDisk({ ...many, "ada/a.txt": FLEET, "bo/a.txt": BAD_FLEET, ".DS_Store": "\0" }, folder);
  await drop(page, [folder]);
  await page.getByText("122 files: 121 resolved, 1 refused").waitFor();
  await page.getByText(/Passed over .*class\/\.DS_Store/).waitFor();

  await button(page, "Close all").click();
  onDisk({ "bo/a.txt": MINE }, folder);
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await page.getByText("122 files: 122 resolved").waitFor();
  expect(await downloadAll(page)).toMatchObject({
    "class/ada/a.txt/results-TIME.txt": FLEET_RESULT,
    "class/bo/a.txt/results-TIME.txt": MINE_RESULT,
  });
});

test("results and refusals are the command's, for every shape of gzip too", async () => {
  const whole = gzipSync(FLEET);
  const members = (...parts) => Buffer.concat(parts.map((part) => gzipSync(part)));
  const noise = `# ${randomBytes(1_500_000).toString("base64")}\n`;
  const files = {
    members: members(FLEET.slice(0, 20), "", FLEET.slice(20), ""),
    "long members": members(FLEET + noise, "4 1\n".repeat(500_000), "0 1\n"),
    padded: Buffer.concat([whole, Buffer.alloc(512)]),
    "empty, padded": Buffer.concat([members(FLEET, ""), Buffer.alloc(1)]),
    "mark inside": gzipSync(Buffer.from(`${FLEET}# \x1f\x8b\x08\n0 1`, "latin1"), { level: 0 }),
    "data after padding": Buffer.concat([whole, Buffer.alloc(512), gzipSync("0 1\n")]),
    junk: Buffer.concat([whole, Buffer.from("junk")]),
    checksum: whole.map((byte, at) => byte ^ Number(at === whole.length - 6)),
    "cut, then whole": Buffer.concat([whole.subarray(0, -4), whole]),
    ...Object.fromEntries([2, 12, 30, -8, -1].map((end) => [`cut at ${end}`, whole.subarray(0, end)])),
    twice: gzipSync(whole),
    "utf-16": gzipSync(Buffer.from(`\ufeff${FLEET}`, "utf16le")),
    "not utf-8": Buffer.from("3 3\n1\nZo\xeb\x80 0 0 2 N\n", "latin1"),
    image: Buffer.from("\x89PNG\r\n", "latin1"),
    "past a limit": "1 1\n1000001\n",
    "many mistakes": MINE + "x 1\n".repeat(60),
  };
  const page = await openBench();
  await choose(page, files);
  const outputs = await Promise.all(Object.entries(files).map(([name, content]) => outputFor(name, content)));
  expect(await downloadAll(page)).toEqual(Object.fromEntries(outputs));
});

test("files of the same name are both kept", async () => {
  const page = await openBench();
  await choose(page, { "a.txt.gz": gzipSync(FLEET) });
  await choose(page, { "a.txt.gz": gzipSync(MINE) });
  await page.getByText("Opened beside a file of the same name: a (2).txt.gz").waitFor();
  expect(await downloadAll(page)).toEqual({
    "a.txt.gz/results-TIME.txt": FLEET_RESULT,
    "a (2).txt.gz/results-TIME.txt": MINE_RESULT,
  });
});

test("text that is pasted beside the editor opens as a file, even if an image comes with it", async () => {
  const page = await openBench();
  await paste(page, MINE.replaceAll(" ", "\t"), { withImage: true });
  await expectResult(page, MINE_RESULT);
  await paste(page, FLEET + "0 1\n".repeat(300_000));
  await expect
    .poll(() => rowsOf(page))
    .toEqual([
      "scenario.txt 0 shots: 0 sunk, 0 hit, 1 survived",
      "scenario (2).txt 300,004 shots: 1 sunk, 1 hit, 1 survived",
    ]);
});

test("what the last release kept for a reload still opens", async () => {
  const page = await visit(await startServer());
  const sheets = [
    { name: "a.txt", source: FLEET, origin: "file" },
    { name: "scenario.txt", source: MINE, origin: "own" },
  ];
  const saved = JSON.stringify({ sheets, shown: "scenario.txt", lost: [] });
  await page.evaluate((text) => sessionStorage.setItem("battleship.scenarios", text), saved);
  await page.getByRole("link", { name: "Scenarios" }).click();
  await expectResult(page, MINE_RESULT);
  await open(page, "a.txt");
  await expectResult(page, FLEET_RESULT);
});

test("mended text outlasts another screen, a reload and its file's return, and can be downloaded", async () => {
  const page = await openBench();
  const box = page.getByRole("textbox");
  await choose(page, { "a.txt.gz": gzipSync(BAD_FLEET), "large.txt": FLEET + "0 1\n".repeat(300_000) });
  await page.getByText("1 resolved, 1 refused").waitFor();
  await box.fill(MINE);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.getByRole("link", { name: "Scenarios" }).click();
  await page.getByText("2 files: 2 resolved").waitFor();
  await page.reload();
  await expectResult(page, MINE_RESULT);
  await page.getByText(/Not kept through the reload.*: large.txt/).waitFor();
  expect(await downloadBy(page, button(page, "Download the text"))).toEqual({ name: "a.txt", text: MINE });

  await choose(page, { "a.txt.gz": gzipSync(BAD_FLEET) });
  await page.getByText("2 files: 1 resolved, 1 refused").waitFor();
});

test("a gzip that is too large to edit still has its mistakes listed", async () => {
  const page = await openBench();
  const shots = "0 1\r\n".repeat(600_000);
  await choose(page, { "a.gz": gzipSync(`${FLEET}${shots}1 2.5 # 🚢\n${"0 1 ".repeat(600_000)}3.5 1\n`) });
  await expectStatus(page, "Refused: 2 mistakes");
  await page.getByText('Line 600011, column 2400001: found "3.5"').waitFor();
  expect(await page.getByRole("textbox").count()).toBe(0);
  await inspect(page, "refusal-large");
});

test("60,000 ships and 100 MB resolve with progress, can be cancelled, and never hold up the page", async () => {
  const page = await openBench();
  const ships = Array.from(
    { length: 60_000 },
    (_, index) => `S${index} ${index % 300} ${2 * Math.floor(index / 300)} 2 N\n`,
  );
  const file = Buffer.concat([
    Buffer.from(`299 399\n60000\n${ships.join("")}`),
    Buffer.alloc(1e8, "10 20\n111 222\n7 8\n5 6\n8 9\n11 12\n0 0\n9 9\n"),
  ]);
  await choose(page, { "vast.txt": file });
  // The page answers a click while the worker is part of the way through.
  await page.waitForFunction(() => {
    if (!(document.querySelector("progress")?.value > 0)) return false;
    document.querySelector("progress + button").click();
    return true;
  });
  await page.getByText("Cancelled").waitFor();

  await button(page, "Resolve").click();
  await page.getByText("The download has all 60,000 lines").waitFor();
  const { text } = await downloadBy(page, button(page, "Download the result"));
  expect(text).toBe(formatResult(await resolveScenario(file)));
});

test("under a named stage the scripts are found, and one that fails to load is tried again", async () => {
  const url = await startServer();
  const down = new Set(["/scenario-workbench.js", "/scenario-worker.js"]);
  const gateway = await serveForTest((request, response) => {
    const path = /^\/prod(\/.*)?$/.exec(request.url);
    if (!path || down.has(path[1])) return response.writeHead(404).end();
    return get(url + (path[1] ?? ""), (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
  });
  const page = await visit(`${gateway}/prod#/scenarios`);
  await page.getByText("The workbench could not be loaded").waitFor();
  down.delete("/scenario-workbench.js");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await button(page, "Play against a bot").waitFor();
  await page.getByRole("link", { name: "Scenarios" }).click();
  await button(page, "Resolve").click();
  await page.getByText("resolves scenarios could not be loaded").waitFor();
  down.clear();
  await button(page, "Resolve").click();
  await expectResult(page, FLEET_RESULT);
});
