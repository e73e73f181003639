import { styleText } from "node:util";
import type { APIGatewayProxyStructuredResultV2 } from "aws-lambda";
import { printable } from "../../src/text/printable.ts";
import type { Invocation } from "../stack/local-function.ts";

export function printHeading(title: string): void {
  console.log(`\n${styleText("bold", `== ${printable(title)}`)}`);
}

/** Keeps the lines and their indentation, and spells out whatever else would drive the terminal. */
export function printText(text: string): void {
  console.log(text.replace(/\n$/, "").replace(/[^\n\t]+/g, printable));
}

export function printOutcome(outcome: Invocation): void {
  printHeading(outcome.ok ? "Reply" : "Failed");
  printText(outcome.ok ? describeReply(outcome.result) : outcome.error);
}

/** An HTTP reply is laid out as one, so that its body can be read. */
function describeReply(reply: unknown): string {
  const { statusCode, headers = {}, body } = (reply ?? {}) as APIGatewayProxyStructuredResultV2;
  if (body === undefined) return JSON.stringify(reply, null, 2);
  const headerLines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  return [`Status ${statusCode}`, ...headerLines, "", body].join("\n");
}
