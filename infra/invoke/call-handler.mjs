// node call-handler.mjs BUNDLE EVENT OUTCOME: calls a bundle's handler once, and writes what came of it to a file.
// Plain JavaScript, so that nothing but the bundle is loaded beside it.
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [bundle, eventFile, outcomeFile] = process.argv.slice(2);
const context = { functionName: process.env.AWS_LAMBDA_FUNCTION_NAME, awsRequestId: randomUUID() };

let outcome;
try {
  const { handler } = await import(pathToFileURL(bundle));
  outcome = {
    ok: true,
    result: (await handler(JSON.parse(readFileSync(eventFile, "utf8")), context)) ?? null,
  };
} catch (error) {
  outcome = { ok: false, error: String(error?.stack ?? error) };
}
writeFileSync(outcomeFile, JSON.stringify(outcome));
// Lambda freezes whatever outlives the reply, so nothing more may happen here once the log is out.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));
