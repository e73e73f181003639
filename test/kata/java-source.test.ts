import { expect, test } from "vitest";
import { parseJava } from "../../src/kata/programs/java-source.ts";

const MAIN = "public static void main(String[] args) {}";

test.each([
  [`package a.b;\npublic final class Game { ${MAIN} }`, { name: "Game", mainClass: "a.b.Game" }],
  [`class Ship {}\nclass Run { ${MAIN} }`, { name: "Ship", otherTypes: ["Run"], mainClass: "Run" }],
  [
    `record Cell(int x) {}\npublic class Game { static class Cli { ${MAIN} } }`,
    { name: "Game", mainClass: "Game$Cli" },
  ],
  [
    `public class Game { char c = '}'; String s = "class X {"; Object o = Game.class; ${MAIN} }`,
    { mainClass: "Game" },
  ],
  [`// package old;\npublic class Game { /* ${MAIN} */ }`, { packageParts: [], mainClass: undefined }],
])("%s", (text, parts) => expect(parseJava("src/Game-1.java", text)).toMatchObject(parts));
