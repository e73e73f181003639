// Mending a file on the scenario screen, and what is said of a file that cannot be mended there.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { FLEET } from "../support/scenarios.ts";
import { choose, expectResult, expectStatus, MINE, MINE_RESULT, open, openBench } from "./bench.ts";
import { button, DEVICES, inspect, PHONE } from "./support.ts";

const mistakesOf = (page) => page.getByRole("button", { name: /^Line/ });

async function downloadedText(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the text").click(),
  ]);
  return readFileSync(await download.path());
}

test("a last line with half a shot stays listed while another mistake is mended, and after a reload", async () => {
  const page = await openBench();
  await choose(page, { "a.txt": `6 6\n1\nA 0 0 2 Q\n${"0 0\n".repeat(300)}3\n` });
  await expectStatus(page, "Refused: 2 mistakes");
  await mistakesOf(page).first().click();
  await page.keyboard.type("N");
  await expectStatus(page, "Refused: 1 mistake");
  await page.reload();
  await expectStatus(page, "Refused: 1 mistake");
  await page.getByRole("button", { name: /^Line 304, column 2/ }).click();
  await page.keyboard.type(" 1");
  await expectResult(page, "A - 1 of 2 Hit\n");
  await page.keyboard.type("\n4");
  await expectStatus(page, "Next: the shot's y");
});

test.each([
  [
    "Windows-1251",
    (text) => Buffer.from(`# \xd4\xeb\xee\xf2 \xe5\xb8\n${text}`.replaceAll("\n", "\r\n"), "latin1"),
  ],
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff# Zoë\n${text}`)],
  ["UTF-16", (text) => Buffer.from(`\ufeff# Zoë 🚢\n${text}`, "utf16le")],
])("a file in %s is downloaded with only the edit changed, also after a reload", async (_, save) => {
  const page = await openBench();
  await choose(page, { "a.txt": save(MINE) });
  await expectResult(page, MINE_RESULT);
  await page.getByRole("textbox").press("ControlOrMeta+End");
  await page.keyboard.type("0 0");
  await expectResult(page, "Mine - 1 of 2 Hit\n");
  expect(await downloadedText(page)).toEqual(save(`${MINE}0 0`));
  await page.reload();
  expect(await downloadedText(page)).toEqual(save(`${MINE}0 0`));
});

test.each(DEVICES)(
  "on a %s, bytes that are not UTF-8 show, and outlast cut and paste",
  async (name, device) => {
    const page = await openBench(device);
    const save = (text) => Buffer.from(text, "latin1");
    await choose(page, { "a.txt": save(`${MINE}# Zoë's café`) });
    await page.getByText("This file is not UTF-8").waitFor();
    expect(await page.locator(".byte").allTextContents()).toEqual(["EB", "E9"]);
    await inspect(page, `not-utf-8-${name}`);
    for (const key of ["A", "X", "V"]) await page.getByRole("textbox").press(`ControlOrMeta+${key}`);
    await page.keyboard.type("s");
    expect(await downloadedText(page)).toEqual(save(`${MINE}# Zoë's cafés`));
  },
);

test("a file that cannot be shown is told its own cause", async () => {
  const page = await openBench(PHONE);
  const whole = gzipSync(FLEET);
  const long = FLEET + "0 1\n".repeat(300_000);
  const limit = "Only text of up to 1 MB can be shown and mended here";
  const notUnpacked = "It cannot be unpacked, so there is no text to show.";
  const notText = "It is not text that can be shown here.";
  const cases = [
    ["cut.gz", whole.subarray(0, -9), notUnpacked, "truncated"],
    ["damaged.gz", whole.map((byte, at) => byte ^ Number(at === whole.length - 6)), notUnpacked, "damaged"],
    ["padded.gz", Buffer.concat([whole, Buffer.alloc(512), whole]), notUnpacked, "zeros and then more data"],
    ["small.png", Buffer.from("\x89PNG\r\n", "latin1"), notText, "an image"],
    ["large.pdf", `%PDF-${long}`, notText, "a PDF"],
    [
      "broken.txt",
      Buffer.from(`\ufeff${FLEET}# \ud800`, "utf16le"),
      "Part of it is not text, so it cannot be shown here.",
      "4 shots",
    ],
    ["long.txt", long, `${limit}.`, "300,004 shots"],
    ["long.gz", gzipSync(long), `${limit}, and this unpacks to more.`, "300,004 shots"],
  ];
  await choose(page, Object.fromEntries(cases));
  await page.getByText("8 files: 3 resolved, 5 refused").waitFor();
  for (const [name, , why, outcome] of cases) {
    await open(page, name);
    await page.getByRole("heading", { name }).waitFor();
    expect((await page.locator(".editor > p").textContent()).replace(/^.*?\. /, ""), name).toBe(why);
    expect(await page.locator(".outcome").textContent()).toContain(outcome);
    if (name === "damaged.gz") await inspect(page, "damaged-gzip");
  }
});
