export const BOT_LEVELS = ["random"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
export const DEFAULT_BOT: BotLevel = "random";

export function isBotLevel(name: string): name is BotLevel {
  return (BOT_LEVELS as readonly string[]).includes(name);
}
