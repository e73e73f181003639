// npm run invoke: builds one function, runs it once, and prints its log, its reply and what it wrote.
import { runLocalTool } from "../local-tool.ts";

// It imports source that is being edited. Loaded here, a mistake in that is told like any other failure.
await runLocalTool(async (interruption) => (await import("./invoke.ts")).invoke(interruption));
