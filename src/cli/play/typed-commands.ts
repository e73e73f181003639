import type { Terminal } from "../terminal.ts";

/** A command's usage, such as `rename NAME`, its help text if it has one, and the action that gets the rest of the line. */
export type TypedCommand = readonly [usage: string, help: string | false, run?: (rest: string) => unknown];

/** The first word in lower case, and the rest as it was typed. */
export function splitCommand(line: string): { word: string; rest: string } {
  const [, word = "", rest = ""] = /^(\S*)\s*(.*)$/.exec(line) ?? [];
  return { word: word.toLowerCase(), rest };
}

/** Runs the command that the line names, or lists them all for `help`. False if the line is no command. */
export async function obey(
  terminal: Terminal,
  commands: readonly TypedCommand[],
  line: string,
  ...afterHelp: string[]
): Promise<boolean> {
  const { word, rest } = splitCommand(line);
  if (word === "help" || word === "?") {
    terminal.say(
      ...commands.flatMap(([usage, help]) => (help ? `  ${usage.padEnd(14)} ${help}` : [])),
      ...afterHelp,
    );
    return true;
  }
  const run = commands.find(([usage, , action]) => action && splitCommand(usage).word === word)?.[2];
  await run?.(rest);
  return run !== undefined;
}
