import { posix } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../support/temporary.ts";

const PURE = ["engine", "scenario", "game", "bots", "render"];
const LAYERS = [...PURE, "storage", "services", "api", "lambda", "cli", "web", "index.ts", "generated.d.ts"];

const sources = Object.entries(filesIn("src")).map(([path, text]) => ({
  path,
  layer: path.split("/")[0],
  code: text.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, ""),
  imports: [...text.matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, specifier]) => specifier),
}));
const pathsWhere = (isWrong) => sources.filter(isWrong).map(({ path }) => path);

test("every file is in a layer, and imports only from its own or an earlier one", () => {
  const rankOf = (from, specifier) => LAYERS.indexOf(posix.join(from, "..", specifier).split("/")[0]);
  const wrong = pathsWhere(
    ({ path, layer, imports }) =>
      !LAYERS.includes(layer) ||
      imports.some(
        (specifier) => specifier.startsWith(".") && rankOf(path, specifier) > LAYERS.indexOf(layer),
      ),
  );
  expect(wrong).toEqual([]);
});

test("the pure layers use no package, Node API, clock or ambient randomness", () => {
  const ambient =
    /\b(process\.|Buffer\b|Date\.now|new Date\(\)|Math\.random|performance\.|crypto\.|setTimeout)/;
  const wrong = pathsWhere(
    ({ layer, code, imports }) =>
      PURE.includes(layer) && (ambient.test(code) || imports.some((specifier) => !/^[.#]/.test(specifier))),
  );
  expect(wrong).toEqual([]);
});

test("only entry points read the environment", () => {
  expect(pathsWhere(({ code }) => code.includes("process.env"))).toEqual([
    "cli/battleship.ts",
    "lambda/environment.ts",
  ]);
});
