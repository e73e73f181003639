/** Shortens each game id in a text for the log, because anyone who knows the whole id can watch the game. */
export function withShortIds(text: string): string {
  return text.replace(/(\w{8})\w{24}/g, "$1…");
}
