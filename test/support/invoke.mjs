// node invoke.mjs BUNDLE EVENT: imports a bundle from a file, as Lambda does, and prints its answer last.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [bundle, event] = process.argv.slice(2);
const { handler } = await import(pathToFileURL(bundle));
console.log(JSON.stringify((await handler(JSON.parse(readFileSync(event, "utf8")))) ?? null));
