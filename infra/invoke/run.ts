// npm run invoke: builds one function, runs it once, and prints its log, its reply and what it wrote.
import { runLocalTool } from "../local-tool.ts";

// This module imports source that is being edited. It is loaded here so that an error in that source is reported like
// any other.
await runLocalTool(async (interruption) => (await import("./invoke.ts")).invoke(interruption));
