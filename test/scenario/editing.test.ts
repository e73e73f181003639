import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { editableText, fileOf, wordAt } from "../../src/scenario/editing.ts";
import { FLEET, read } from "../support/scenarios.ts";

const FILES = ["scenarios", "scenarios-as-typed", "scenarios-unusual"].flatMap((folder) =>
  readdirSync(`test/fixtures/${folder}`)
    .filter((name) => name.endsWith(".txt") && name !== "gzipped.txt")
    .map((name) => [name, readFileSync(`test/fixtures/${folder}/${name}`)]),
);

test.each(FILES)("%s resolves in the editor just as it does as a file", (_, file) => {
  const editable = editableText(file);
  if (editable === undefined) expect(read(file).code).toBe("not_text");
  else expect(read(fileOf(editable.text))).toEqual(read(file));
});

test("a file is not offered for editing if only its encoding lets it pass for text", () => {
  const file = Buffer.from(`\ufeff%PDF-notes\n${FLEET}`.replace("%PDF-", "PK\x03\x04"), "utf16le");
  expect(editableText(file)).toBeUndefined();
  const late = Buffer.from(`\ufeff${FLEET}${" ".repeat(2100)}\n${"\x01".repeat(500)}`, "utf16le");
  expect([read(late).code, editableText(late)]).toEqual(["bad_number", undefined]);
});

test.each([
  ["A 1 Q# note", 5, "Q"],
  ["\u200b🚢;\u200b2.5;7", 3, "2.5"],
  ["A 1 ", 5, ""],
])("in %j, column %i is %j", (line, column, word) => {
  const { from, to } = wordAt(line, column);
  expect(line.slice(from, to)).toBe(word);
});

const SAVED_AS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "Latin-1": (text) => Buffer.from(text, "latin1"),
  "Latin-1 with CRLF": (text) => Buffer.from(text.replaceAll("\n", "\r\n"), "latin1"),
};

test.each(Object.entries(SAVED_AS))("a file in %s is given back with only the edit changed", (_, save) => {
  const original = `# Zoë's café\u00a0à 5 £\n${FLEET}`;
  const { text, format } = editableText(save(original));
  expect(Buffer.from(fileOf(`${text}4 1\n`, format))).toEqual(save(`${original}4 1\n`));
});

test("any bytes in a comment are given back", () => {
  const pieces = fc.oneof(
    fc.integer({ min: 0x86, max: 0xff }).map((byte) => Buffer.of(byte)),
    fc.constantFrom("a", "é", "🚢", "\ufffd", "\ufeff", "\u{10fee9}").map((each) => Buffer.from(each)),
  );
  fc.assert(
    fc.property(fc.array(pieces), (comment) => {
      const file = Buffer.concat([Buffer.from(`${FLEET}# `), ...comment]);
      const { text, format } = editableText(file);
      expect(Buffer.from(fileOf(text, format))).toEqual(file);
    }),
  );
});

test("UTF-16 that could not be given back as it was is not offered for editing", () => {
  expect(editableText(Buffer.from(`\ufeff${FLEET}# \ud800`, "utf16le"))).toBeUndefined();
});
