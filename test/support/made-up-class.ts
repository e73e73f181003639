// Right solutions in three languages, handed in in the ways that students do.
import { readFileSync } from "node:fs";
import { zipOf } from "./submissions.ts";

const SOLUTION = readFileSync("examples/Solution.java", "utf8");
export const java = (name, packageName) =>
  (packageName ? `package ${packageName};\n` : "") + SOLUTION.replace("class Solution", `class ${name}`);
const hello = (name) =>
  `public class ${name} { public static void main(String[] args) { System.out.println("Hello"); } }`;
const JUNIT =
  "import org.junit.jupiter.api.Test;\nimport org.mockito.Mock;\npublic class ShipTest { @Test void sinks() {} }";
const callsGame = (body = "Game.main(args);") =>
  `public class Main { public static void main(String[] args) throws Exception { ${body} } }`;
const GAME = java("Game").replace("void main", "void play");

const PYTHON_RULES = `def solve(path):
    words = open(path).read().split()
    count = int(words[2])
    numbers = [int(word) for word in words[3 + 5 * count:]]
    shots = set(zip(numbers[::2], numbers[1::2]))
    lines = []
    for at in range(3, 3 + 5 * count, 5):
        name, x, y, length, way = words[at:at + 5]
        dx, dy = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}[way]
        hits = sum((int(x) + dx * n, int(y) + dy * n) in shots for n in range(int(length)))
        fate = "Survived" if hits == 0 else "Sunk" if hits == int(length) else f"{hits} of {length} Hit"
        lines.append(f"{name} - {fate}\\n")
    return "".join(lines)
`;
const writesTo = (path) => `import sys\nopen("${path}", "w").write(solve(sys.argv[1]))\n`;
export const PYTHON = PYTHON_RULES + writesTo("results-1.txt");
export const JAVASCRIPT = readFileSync("test/fixtures/kata/solution.mjs", "utf8");
const BASH = readFileSync("test/fixtures/kata/solution.sh", "utf8").replace(/^#!.*\n/, "");
const helpers = Object.fromEntries([..."abcdefgh"].map((name) => [`${name}.py`, "WIDTH = 7\n"]));
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

/** Each submission's name, its files or bytes, and the file that is its program. */
const SUBMISSIONS = [
  ["leftover-main", { "Main.java": hello("Main"), "Game.java": java("Game") }, "Game.java"],
  ["demo", { "Demo.java": hello("Demo"), "Game.java": java("Game") }, "Game.java"],
  ["junit", { "Main.java": java("Main"), "ShipTest.java": JUNIT }, "Main.java"],
  [
    "module",
    { "src/module-info.java": "module kata { requires junit; }", "src/kata/App.java": java("App", "kata") },
    "kata/App.java",
  ],
  [
    "backup",
    {
      "old/Main.java": "public class Main { public static void main(String[] a) { oops } }",
      "old/Game.java": "class Game {}",
      "src/Main.java": callsGame("Game.play(args);"),
      "src/Game.java": GAME,
    },
    "src/Main.java",
  ],
  [
    "deep",
    { README: "", "a/b/c/d/e/f/g/h/i/Game.java": java("Game", "a.b.c.d.e.f.g.h.i") },
    "a/b/c/d/e/f/g/h/i/Game.java",
  ],
  [
    "test-package",
    { README: "", "tech-test/com/test/Game.java": java("Game", "com.test") },
    "tech-test/com/test/Game.java",
  ],
  ["main-in-test", { "BattleshipTest.java": java("BattleshipTest") }, "BattleshipTest.java"],
  ["windows-1252", { "Main.java": Buffer.from(`// René\r\n${java("Main")}`, "latin1") }, "Main.java"],
  ["byte-order-mark", { "Main.java": `\ufeff${java("Main")}` }, "Main.java"],
  ["Battleship-1.java", java("Battleship", "edu.kata"), "Battleship-1.java"],
  [
    "maven",
    {
      "pom.xml": "<project/>",
      "src/main/resources/rules.txt": "",
      "src/main/java/Main.java": callsGame(
        'Main.class.getResourceAsStream("/rules.txt").close(); Game.play(args);',
      ),
      "src/main/java/Game.java": GAME,
      "src/test/java/ShipTest.java": JUNIT,
    },
    "src/main/java/Main.java",
  ],
  [
    "shared-file",
    {
      "Main.java": callsGame("Game.play(args);"),
      "Model.java": `${GAME.replace("public class", "class")}\nclass Model {}`,
    },
    "Main.java",
  ],
  ["eight-helpers", { ...helpers, "zeta.py": PYTHON }, "zeta.py"],
  [
    "package",
    {
      "kata/__init__.py": "",
      "kata/rules.py": PYTHON_RULES,
      "kata/__main__.py": `from .rules import solve\n${writesTo("results-1.txt")}`,
    },
    "__main__.py",
  ],
  [
    "src-layout",
    {
      README: "",
      "src/kata/rules.py": PYTHON_RULES,
      "src/kata/cli.py": `from kata.rules import solve\n${writesTo("results-1.txt")}`,
    },
    "src/kata/cli.py",
  ],
  [
    "three-down",
    {
      "main.py": `${PYTHON_RULES}import os\nos.makedirs("a/b/c", exist_ok=True)\n${writesTo("a/b/c/results-1.txt")}`,
    },
    "main.py",
  ],
  [
    "own-folder",
    { README: "", "code/out/.keep": "", "code/game.py": PYTHON_RULES + writesTo("out/results-1.txt") },
    "code/game.py",
  ],
  ["accented.py", Buffer.from(`# René\n${PYTHON}`, "latin1"), "accented.py"],
  ["foreign-shebang", { solve: `#!/Users/someone/venv/bin/python3\n${PYTHON}` }, "solve"],
  ["bash", { "run.sh": `#!/bin/bash\n${BASH}` }, "run.sh"],
  ["crlf", { "run.sh": `#!/usr/bin/env bash\n${BASH}`.replaceAll("\n", "\r\n") }, "run.sh"],
  ["clean-script", { "main.sh": "rm -f *.mjs", "zed.mjs": JAVASCRIPT }, "zed.mjs"],
  ["loose.mjs", JAVASCRIPT, "loose.mjs"],
  [
    "npm",
    { "node_modules/x/index.js": "throw 1", "jest.config.js": "", "lib/cli.mjs": JAVASCRIPT },
    "lib/cli.mjs",
  ],
  [
    "java.zip",
    await zipOf(within("kata-main", { "src/Game.java": java("Game"), README: "" })),
    "src/Game.java",
  ],
  [
    "zip-in-folder",
    { "work.zip": await zipOf({ "main.py": PYTHON, "__MACOSX/._main.py": "\0" }) },
    "main.py",
  ],
  ["zip-in.zip", await zipOf({ "inner.zip": await zipOf({ "index.mjs": JAVASCRIPT }) }), "index.mjs"],
];

/** With these, the class has 30. Each has the cause for which it is not marked. */
const NOT_MARKED = [
  [
    "c-sharp",
    { "Program.cs": "", "Ship.cs": "", "Ocean.cs": "", "wwwroot/site.js": "" },
    "3 C# files, 1 JavaScript file; give --build and a command",
  ],
  [
    "typo",
    { "Game.java": java("Game").replace("return", "retrun"), "Demo.java": hello("Demo") },
    "Game.java, which failed to build",
  ],
];

export const PROGRAMS = Object.fromEntries(SUBMISSIONS.map(([name, , program]) => [name, program]));
export const CAUSES = Object.fromEntries(NOT_MARKED.map(([name, , cause]) => [name, cause]));
export const CLASS_FILES = Object.assign(
  {},
  ...[...SUBMISSIONS, ...NOT_MARKED].map(([name, files]) =>
    typeof files === "string" || Buffer.isBuffer(files) ? { [name]: files } : within(name, files),
  ),
);
