import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { tool } from "../../infra/stack/tools.ts";

// The call behind `sam validate --lint`. The package's own launcher is broken on conda-forge.
const LINT = "import sys, cfnlint.api\nfor match in cfnlint.api.lint(sys.stdin.read()): print(match)";
const lint = (input) => execFileSync(tool("python"), ["-c", LINT], { input, encoding: "utf8" });
const template = readFileSync("template.yaml", "utf8");

test("cfn-lint finds nothing in the template", () => {
  expect(lint(template)).toBe("");
});

test("it would find a mistake", () => {
  expect(lint(template.replace("!Ref OutputBucket", "!Ref Nowhere"))).toContain("Nowhere");
});
