import { posix } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { localPathsOf } from "../../src/bucket/local-paths.ts";
import { digest } from "../../src/system/digest.ts";

test("an ordinary key is its own path", () => {
  const keys = [
    "week1/fleet.txt",
    "a b+(2)%.txt",
    "été/.hidden",
    "12:30?",
    "A.txt",
    "a.txt",
    "a.results.txt",
  ];
  expect(localPathsOf(keys, "linux")).toEqual(keys);
});

test.each(["linux", "darwin", "win32"])(
  "on %s no key leads outside the folder, and no two share a path",
  (platform) => {
    const part = fc.constantFrom(
      ...[
        "",
        ".",
        "..",
        "_",
        "a",
        "A",
        "é",
        "e\u0301",
        "a\\..",
        "a_..",
        "\0",
        "a\n",
        "a.results.txt",
        "a.results.txt_",
        "c:",
        "nul",
      ],
      ...["é".repeat(200), `${"é".repeat(200)}x`, `_~${digest("..").slice(0, 16)}`],
    );
    const key = fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join("/"));
    const property = fc.property(fc.uniqueArray(key, { maxLength: 60, size: "max" }), (keys) => {
      const files = localPathsOf(keys, platform).map((path) => `${path}.results.txt`);
      const asStored = files.map((file) => (platform === "linux" ? file : file.normalize().toLowerCase()));
      expect(new Set(asStored).size).toBe(keys.length);
      for (const file of asStored) {
        expect(posix.join("/out", file)).toBe(`/out/${file}`);
        expect(file).not.toMatch(/[\\\0]/);
        expect(Math.max(...file.split("/").map((name) => Buffer.byteLength(name)))).toBeLessThan(255);
        expect(asStored.some((other) => other.startsWith(`${file}/`))).toBe(false);
      }
    });
    fc.assert(property, { numRuns: 60 });
  },
);
