// `npm run clubs`: lists and ends the clubs of a deployed stack.
import { runClubs } from "./command.ts";

process.exitCode = await runClubs(process.argv.slice(2), process);
