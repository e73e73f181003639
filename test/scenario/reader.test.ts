import { describe, expect, test } from "vitest";
import { ScenarioReader } from "../../src/scenario/reader/reader.ts";
import { formatResult } from "../../src/scenario/report.ts";
import { FLEET, FLEET_RESULT, read } from "../support/scenarios.ts";

const latin1 = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const oneShip = (name) => `6 6\n1\n${name} 0 0 1 N\n`;
const withShots = (shots) => `3000 3000\n1\nA 0 0 2 N\n${shots}`;

describe("reads", () => {
  test.each([
    ["CR line ends", FLEET.replaceAll("\n", "\r")],
    ["mixed line ends", FLEET.replace("\n", "\r").replace("\n", "\r\n\n")],
    ["tabs", FLEET.replaceAll(" ", "\t")],
    ["non-breaking spaces in UTF-8", FLEET.replaceAll(" ", "\u00a0")],
    ...[..."\v\f\x85\u2028\u2029"].map((end) => [
      `the line end ${encodeURIComponent(end)}`,
      FLEET.replaceAll("\n", ` #${end}`),
    ]),
    ["invisible marks around words", FLEET.replace(/\S+/g, "\u200e$&\u200b")],
    ["8-bit bytes in a title and a comment", latin1(`\xc9t\xe9\n${FLEET}# \xe9`)],
    ["a record that a vast gap parts", FLEET.replace("3 1\n", `3${" ".repeat(200_000)}1\n`)],
    ["a long run of non-breaking spaces", FLEET.replace(" ", "\u00a0\u202f".repeat(3000))],
    ["parentheses", FLEET.replace("3 1\n0 2", "(3, 1) (0, 2)")],
    ["typeset quotes", FLEET.replace("A", "“A”")],
    ["padded numbers", FLEET.replace("3 1\n", `+3 ${"0".repeat(200_000)}1.00\n`)],
    ["whole-word directions", FLEET.replace(" E", " East").replace(" N", " NORTH")],
    ["twenty titles", `${"Été 2026: 6 6\n".repeat(20)}${FLEET}`],
    ["a quoted title", `"Drill 3",,,\n${FLEET}`],
    ["a title of one endless word", `${"é".repeat(100_000)}\n${FLEET}`],
    ["a label with no space after it", `input:${FLEET}`],
    ["a label on its own line", `Input:\n${FLEET}`],
    ["a comment that touches a number", FLEET.replace("3 1\n", "3 1#hit \x00\xff\n")],
    ["UTF-16 BE", utf16(FLEET).swap16()],
    ["files joined with their byte order marks", `\ufeff${FLEET}\ufeff0 0\n`],
  ])("%s", (_form, input) => {
    expect(formatResult(read(input))).toBe(FLEET_RESULT);
  });

  test.each([
    ["Аврора", oneShip("Аврора")],
    ["Love❤️", oneShip("Love❤️")],
    ["大和", utf16(oneShip("大和"))],
    ["𠮷".repeat(64), oneShip("𠮷".repeat(64))],
    ["a<b>&'-1.5", oneShip("a<b>&'-1.5")],
    ["constructor", oneShip("constructor")],
  ])("the name %s as typed", (name, input) => {
    expect(formatResult(read(input))).toBe(`${name} - Survived\n`);
  });

  test.each(["100,200\n300,400", "100,200,300,400 ", "100, 200, 300, 400", "1,20 3,4000", "(100,200)"])(
    "%j, which holds no doubtful comma",
    (shots) => {
      expect(read(withShots(shots))).toHaveProperty("totals.ships", 1);
    },
  );
});

test("a shot with much padding counts once", () => {
  expect(read(withShots(`0 0${" ".repeat(2000)}\n`)).totals.shots).toBe(1);
});

test("shots outside the ocean raise one warning", () => {
  expect(read(withShots("-1 0\n−1 0\n3001 0\n0 1000000000\n0 0"))).toMatchObject({
    totals: { shots: 5, shotsOutside: 4, hit: 1 },
    warnings: ["4 shots fell outside the ocean and counted as missed"],
  });
});

test.each([
  ["3000 3000", 0],
  ["3001 3000", 1],
  ["3000 3001", 1],
  ["0 -1", 1],
])("of the shot %s, %i fell outside", (shot, shotsOutside) => {
  expect(read(withShots(shot)).totals).toMatchObject({ shots: 1, shotsOutside });
});

describe("refuses", () => {
  test.each([
    ["", "empty_file", 0, 0, "is empty"],
    [" \n# nothing\n", "empty_file", 0, 0, "is empty"],
    ["Dear reader\n", "empty_file", 0, 0, "only titles"],
    ["6\n6\n", "short_record", 1, 2, "where the corner's y belongs"],
    ["6 6", "short_record", 1, 4, "number of ships"],
    ["6 -6\n0", "bad_number", 1, 3, "0 or more"],
    ["6 6\n-1", "wrong_ship_count", 2, 1, "0 or more"],
    ["6 6\nthree", "bad_number", 2, 1, '"three"'],
    ["6 6\n2\nA 0 0 1 N\n", "wrong_ship_count", 2, 1, "2 ships were announced on line 2 and 1 given"],
    ["6 6\n1\nA 0 0\n2 N", "short_record", 3, 6, "where the ship's length belongs"],
    ["6 6\n1\nA 0 0 0 N", "bad_length", 3, 7, "1 or more"],
    ["6 6\n1\nÉé 7 0 2 W", "ship_outside", 3, 1, "reaches 7 0"],
    ["6 6\n1\nÉé 0 0 2 NE", "bad_direction", 3, 10, '"NE"'],
    ["6 6 2 A 1 1 3 E B 2 0 3 N", "ships_overlap", 1, 17, "ship B overlaps ship A at 2 1"],
    [oneShip("A\x1b[2J"), "bad_name", 3, 1, "A\\u001b[2J"],
    [oneShip("A".repeat(65)), "bad_name", 3, 1, "64 characters"],
    [withShots("0 0\nboom 1"), "bad_number", 5, 1, '"boom"'],
    ["l0 10\n1\nA 3 1 2 E", "bad_number", 1, 1, "a letter typed for a digit"],
    ["6x6\n0", "bad_number", 1, 1, "6 6 is a 7 x 7 ocean"],
    [withShots("- 3 1"), "bad_number", 4, 1, "a list's bullet"],
    [withShots("-;1"), "bad_number", 4, 1, "accounting"],
    [withShots("1\u200b2 1"), "bad_number", 4, 1, '"1\\u200b2"'],
    [latin1(oneShip("CAF\xc9")), "not_text", 3, 1, "save the file as UTF-8"],
    [latin1(withShots("3\xa01")), "not_text", 4, 1, "save the file as UTF-8"],
    [Buffer.concat([utf16(withShots("")), latin1("3 1\n")]), "not_text", 4, 1, "two encodings"],
    [withShots("0 1e3"), "bad_number", 4, 3, '"1e3"'],
    [withShots("0 3."), "bad_number", 4, 3, '"3."'],
    [withShots("0 -"), "bad_number", 4, 3, '"-"'],
    [withShots("0 0 1 # half"), "short_record", 4, 7, "#, which starts a comment"],
    [withShots("1.000 2.000"), "ambiguous_number", 4, 1, "the point is ambiguous"],
    [withShots('"1,000","2,000"'), "ambiguous_number", 4, 2, "thousands"],
    [withShots("5 5 1,000"), "ambiguous_number", 4, 5, "thousands"],
    [withShots("0 1000000001"), "limit_exceeded", 4, 3, "1,000,000,000"],
    [withShots(`0 -${"9".repeat(999)}`), "limit_exceeded", 4, 3, "1,000,000,000"],
    ["1000000001 1\n0", "limit_exceeded", 1, 1, "1,000,000,000"],
    ["6 6\n1000001", "limit_exceeded", 2, 1, "1,000,000 ships"],
    ["9999999 9\n2\nA 0 0 1 N\nB 0 1 5000000 E", "limit_exceeded", 4, 7, "5,000,000 ship cells"],
    [`${"Title\n".repeat(21)}${FLEET}`, "limit_exceeded", 21, 1, "20 title lines"],
  ])("case %#", (input, code, line, column, words) => {
    expect(read(input)).toEqual({ code, line, column, message: expect.stringContaining(words) });
  });

  test.each([
    ["PK\x03\x04....word/document.xml", "a Word document"],
    ["PK\x03\x04....xl/workbook.xml", "an Excel workbook"],
    ["PK\x03\x04", "ZIP"],
    ["\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Word or Excel"],
    ["%PDF-1.7", "PDF"],
    ["{\\rtf1", "RTF"],
    ["\x89PNG\r\n", "PNG"],
    ["\xff\xd8\xff\xe0", "JPEG"],
    ["GIF89a", "GIF"],
    ["BM6000\0\0\0\0", "BMP"],
    ["RIFF0000WEBP", "WebP"],
    ["\0\0\0\x18ftypheic", "HEIC"],
    ["6\0 \x006\0", "UTF-16 without"],
  ])("%j as %s", (head, kind) => {
    expect(read(latin1(head))).toMatchObject({
      code: "not_text",
      line: 0,
      message: expect.stringContaining(kind),
    });
  });

  test("an endless word without waiting for its end", () => {
    const reader = new ScenarioReader();
    expect(() => reader.push(Buffer.from(withShots(`0 ${"x".repeat(200_000)}`)))).toThrow(/whole number/);
  });

  test("an endless name, which is no heading", () => {
    const reader = new ScenarioReader();
    expect(() => reader.push(Buffer.from(`5 5\n1\n${"A".repeat(200_000)}`))).toThrow(
      /limit of 64 characters/,
    );
  });

  test("an endless file of mistakes without waiting for its end", () => {
    const reader = new ScenarioReader();
    expect(() => reader.push(Buffer.from(withShots("0 x\n".repeat(20_000))))).toThrow(/whole number/);
  });

  test("a file of nothing but labels, however they are packed", () => {
    expect(read(`${"a:".repeat(16_000)}\n`.repeat(21))).toMatchObject({ code: "limit_exceeded", line: 21 });
  });

  test("ships that overlap, once the cells that were tried pass the limit", () => {
    const ships = Array.from({ length: 49 }, (_, y) => `S${y} 0 ${y} 2600001 E\n`).join("");
    const reader = new ScenarioReader();
    reader.push(Buffer.from(`9000000 99\n50\nZ 5 0 50 N\n${ships}`));
    const codes = [{ code: "ships_overlap" }, { code: "limit_exceeded" }];
    expect(() => reader.finish()).toThrow(
      expect.objectContaining({ problems: codes.map((code) => expect.objectContaining(code)) }),
    );
  });

  test("a stream as soon as it passes the size limit", () => {
    const reader = new ScenarioReader({ maxBytes: 1024 });
    reader.push(Buffer.alloc(1024, " "));
    expect(() => reader.push(Buffer.from(" "))).toThrow("limit of 1 KiB");
  });
});
