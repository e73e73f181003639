import { type Case, resultOf } from "./suite.ts";

/** The three scenarios that the exercise prints, which every student has seen. */
export const EXAMPLES: readonly Case[] = [
  "6 6\n1\nA 3 1 2 E\n0 0\n3 0\n3 1\n4 1\n",
  "6 6\n2\nA 3 1 2 E\nB 0 0 3 N\n0 0\n3 0\n3 1\n0 2\n",
  "6 6\n3\nA 3 1 2 E\nB 0 0 3 N\nC 0 4 1 W\n0 0\n3 0\n3 1\n0 2\n",
].map((text, index) => ({
  name: `example-${index + 1}`,
  rule: "The exercise gives this example",
  isExtra: false,
  text,
  expected: resultOf(new TextEncoder().encode(text)),
}));
