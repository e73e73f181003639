import type { Context } from "hono";
import type * as z from "zod/mini";
import englishMessages from "zod/v4/locales/en.js";
import { excerpt } from "../text/printable.ts";
import { apiError } from "./refusals.ts";

type Issue = z.core.$ZodIssue;

/** The body as JSON of the given shape, whatever its content type says. */
export async function readJson<T>(context: Context, schema: z.ZodMiniType<T>): Promise<T> {
  const bytes = await context.req.arrayBuffer();
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw apiError("bad_json", "The body is not JSON. Send a JSON object, in UTF-8.");
  }
  const { data, error } = schema.safeParse(json, { error: englishMessages().localeError });
  if (!error) return data;
  const message = `${describe(chief(error.issues), [])}. See /openapi.json for the body's form.`;
  throw apiError("bad_request", message);
}

/** A misspelt field also makes one go missing, but the misspelling is the cause. */
function chief(issues: readonly Issue[]): Issue {
  return issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as Issue);
}

function describe(issue: Issue, parents: readonly PropertyKey[]): string {
  const path = [...parents, ...issue.path];
  if (issue.code === "invalid_union") {
    // Of a union's alternatives, the one that came closest to matching gives the most useful message.
    const distance = (issues: Issue[]): number => issues.length - (issues[0]?.path.length ?? 0) / 10;
    const [closest] = issue.errors.toSorted((a, b) => distance(a) - distance(b));
    if (closest) return describe(chief(closest), path);
  }
  const fault =
    issue.code === "unrecognized_keys" ? `Unknown field ${excerpt(issue.keys[0] ?? "")}` : issue.message;
  return path.length > 0 ? `${path.join(".")}: ${fault}` : fault;
}
