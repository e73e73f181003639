import { posix } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../support/temporary.ts";

const NODE = "node:";
const PURE = ["engine", "text", "scenario", "game", "bots", "protocol", "club"];
const PORTABLE = [...PURE, "client", "web"];

/** What each folder of src may import besides itself: folders, and the starts of packages' names. */
const MAY_IMPORT = {
  engine: [],
  text: ["@exodus/bytes", "string-width"],
  scenario: ["engine", "text", "#generated/vector-loop"],
  game: ["engine", "text", "scenario"],
  bots: ["engine", "text", "game"],
  protocol: [...PURE, "zod"],
  club: PURE,
  client: [...PURE, "p-retry", "ws"],
  web: [...PURE, "client", "preact", "@preact/signals", "@codemirror/", "client-zip", "lean-qr", "pako"],
  system: ["text", NODE],
  resolver: ["scenario", NODE],
  storage: ["system", NODE, "@aws-sdk/client-s3", "lru-cache"],
  uploads: ["text", "scenario", "system", "resolver", "storage", NODE, "@aws-sdk/", "aws-lambda", "p-limit"],
  server: [
    ...PURE,
    "system",
    "resolver",
    "storage",
    NODE,
    "hono",
    "lru-cache",
    "p-retry",
    "ws",
    "zod",
    "#generated/page",
    "package.json",
  ],
  arena: ["engine", "text", "game", "bots", "club", "system", NODE, "json5", "tinypool", "zod"],
  kata: ["engine", "text", "scenario", "system", NODE, "yauzl"],
  submit: ["text", "scenario", "system", "resolver", "storage", "uploads", NODE, "@aws-sdk/", "p-retry"],
  bucket: ["text", "scenario", "system", "storage", "uploads", "submit", NODE, "@aws-sdk/client-s3"],
  lambda: ["text", "protocol", "storage", "uploads", "server", "@aws-", "aws-lambda"],
  cli: [
    ...[...PURE, "client", "system", "resolver", "storage", "uploads", "submit", "server", "arena", "kata"],
    "bucket",
    "string-width",
    "xmlbuilder",
    ...[NODE, "@hono/node-server", "commander", "json5", "ms", "p-limit", "tinypool", "zod", "package.json"],
  ],
  "index.ts": [...PURE, "client", "resolver", "submit", "bucket"],
  "generated.d.ts": [],
};

const sources = Object.entries(filesIn("src")).map(([path, text]) => ({
  path,
  folder: path.split("/")[0],
  code: text.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, ""),
}));
const pathsWhere = (isWrong) => sources.filter(isWrong).map(({ path }) => path);

function forbiddenImports({ path, folder, code }) {
  const allowed = [folder, ...MAY_IMPORT[folder]];
  const specifiers = [...code.matchAll(/\b(?:from |import[ (]\s*)"([^"]+)"/g)].map(([, name]) => name);
  return specifiers.filter((specifier) =>
    specifier.startsWith(".")
      ? !allowed.includes(posix.join(path, "..", specifier).replace("../", "").split("/")[0])
      : !allowed.some((start) => !(start in MAY_IMPORT) && specifier.startsWith(start)),
  );
}

test("the list names every folder, and no other", () => {
  expect([...new Set(sources.map(({ folder }) => folder))].sort()).toEqual(Object.keys(MAY_IMPORT).sort());
});

test("each folder imports only what the list allows it", () => {
  expect(sources.flatMap((file) => forbiddenImports(file).map((name) => `${file.path}: ${name}`))).toEqual(
    [],
  );
});

test("no file imports itself by way of others, not even for a type", () => {
  const importsOf = ({ path, code }) =>
    [...code.matchAll(/\bfrom "(\.[^"]+)"/g)].map(([, specifier]) => posix.join(path, "..", specifier));
  const left = new Map(sources.map((file) => [file.path, importsOf(file)]));
  // Files that import nothing which is left are taken away, until only circles and their users could remain.
  for (let size = 0; size !== left.size; ) {
    size = left.size;
    for (const [path, imports] of left) if (!imports.some((other) => left.has(other))) left.delete(path);
  }
  expect([...left.keys()]).toEqual([]);
});

test.each([
  'import { S3Store } from "../storage/s3-store.ts";',
  'await import("../server/app.ts");',
  'import "node:fs";',
  'export { S3Client } from "@aws-sdk/client-s3";',
])("the page may not say %s", (code) => {
  expect(forbiddenImports({ path: "web/main.tsx", folder: "web", code })).toHaveLength(1);
});

test("what runs in a browser uses none of Node's globals", () => {
  const nodeOnly = /\b(process\.\w|Buffer\b|setImmediate)/;
  expect(pathsWhere(({ folder, code }) => PORTABLE.includes(folder) && nodeOnly.test(code))).toEqual([]);
});

test("the pure folders use no clock or ambient randomness", () => {
  const ambient = /\b(Date\.now|new Date\(\)|Math\.random|performance\.|crypto\.|setTimeout)/;
  expect(pathsWhere(({ folder, code }) => PURE.includes(folder) && ambient.test(code))).toEqual([]);
});

test("only entry points read the environment", () => {
  expect(pathsWhere(({ code }) => code.includes("process.env"))).toEqual([
    "cli/battleship.ts",
    "lambda/environment.ts",
    // It only passes the environment on, less what is private.
    "system/child.ts",
  ]);
});
