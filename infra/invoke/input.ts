import { readFile } from "node:fs/promises";
import { basename, extname } from "node:path";
import { attempt, reasonFor } from "../../src/system/errors.ts";
import type { FunctionName } from "../template.ts";

export type Input =
  | { readonly kind: "scenario"; readonly name: string; readonly bytes: Buffer }
  | { readonly kind: "event"; readonly event: unknown };

/** Lambda takes no larger event from the gateway, and base64 counts. */
const MAX_EVENT_BYTES = 6 * 1024 * 1024;

export async function readInput(path: string): Promise<Input> {
  if (extname(path).toLowerCase() === ".json") return { kind: "event", event: await readEvent(path) };
  return { kind: "scenario", name: basename(path), bytes: await attempt(`read ${path}`, readFile(path)) };
}

async function readEvent(path: string): Promise<object> {
  const text = new TextDecoder().decode(await attempt(`read ${path}`, readFile(path)));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${path} is taken for an event, but it is not JSON in UTF-8: ${reasonFor(error)}`);
  }
}

/** The HTTP function resolves a scenario without storing anything. */
export function needsBuckets(name: FunctionName, input: Input): boolean {
  if (name !== "http") return true;
  if (input.kind === "scenario") return false;
  const { routeKey } = (input.event ?? {}) as { routeKey?: unknown };
  return !String(routeKey).startsWith("POST /scenarios");
}

/** The event for a function behind a gateway. A scenario becomes the body of POST /scenarios. */
export async function requestFor(name: FunctionName, input: Input): Promise<unknown> {
  if (input.kind === "event") return input.event;
  if (name !== "http") throw new Error(`${name} takes no scenario. Give it an event, in a .json file.`);
  const body = input.bytes.toString("base64");
  if (body.length > MAX_EVENT_BYTES) {
    throw new Error(`${input.name} is too large for Lambda's 6 MB event. Give it to on-upload.`);
  }
  return { ...(await readEvent("infra/events/post-scenario.json")), body, isBase64Encoded: true };
}
