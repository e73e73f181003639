import type { Command } from "commander";
import { integerBetween } from "../arguments.ts";

export interface HttpFlags {
  readonly port: number;
  readonly host: string;
  readonly accessCode?: string;
  readonly allowHost?: readonly string[];
  readonly allowOrigin?: readonly string[];
}

/** These flags are kept apart from the server's code, which loads only when `serve` is called. */
export function withHttpFlags(command: Command): Command {
  return command
    .option("--port <number>", "0 takes any free port", integerBetween(0, 65_535), 3000)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option(
      "--access-code <code>",
      "16 or more characters, needed to create a game or resolve a scenario over HTTP (default: BATTLESHIP_ACCESS_CODE)",
    )
    .option(
      "--allow-origin <origin>",
      "let pages from there call the API; repeat it, or give * for all",
      collect,
    )
    .option(
      "--allow-host <name>",
      "answer to this name too, such as a proxy's, besides localhost and IP addresses; repeat it",
      collect,
    );
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
