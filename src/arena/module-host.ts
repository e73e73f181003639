// The program that runs a bot's module. It answers on file descriptor 3, and reports an exception as `{thrown}`.

import { writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import type { AsyncBot } from "../bots/bot.ts";
import { Random } from "../engine/random.ts";
import { frozenCopy } from "../game/frozen.ts";
import type { Settings } from "../game/settings.ts";
import type { GameView } from "../game/view.ts";
import { attempt, reasonFor } from "../system/errors.ts";

interface BotModule {
  readonly default: AsyncBot;
  placeFleet?(view: GameView, random: Random): unknown;
}

type Message = { type: "begin"; seed: string } | { type: "place" | "move"; game: GameView };

const CHANNEL = 3;
/** A file that reads its input has this long to finish loading, in case it is a module as well. */
const LOADING_MS = 100;
const path = process.argv[2] as string;
let bot: BotModule;
let random: Random;
let settings: Settings | undefined;

async function answerTo(message: Message): Promise<unknown> {
  if (message.type === "begin") {
    bot ??= await load();
    random = Random.seeded(message.seed);
    return {};
  }
  // The same object is passed while the settings are unchanged, so that a bot can use it as a cache key.
  if (!settings || JSON.stringify(settings) !== JSON.stringify(message.game.settings))
    settings = frozenCopy(message.game.settings);
  const view = { ...message.game, settings };
  if (message.type === "move") return bot.default(view, random);
  const ships = (await bot.placeFleet?.(view, random)) ?? "random";
  return ships === "random" ? { random: true } : { ships };
}

async function load(): Promise<BotModule> {
  const loading = import(pathToFileURL(resolve(path)).href);
  const module = await Promise.race([
    attempt(`load ${path} (node --check finds syntax errors)`, loading),
    untilInputIsAwaited(),
  ]);
  if (typeof module?.default === "function") return module;
  const advice = `If it is a program that reads standard input, name it "exec:node ${path}"`;
  throw new Error(`${path} must export a bot function as its default. ${advice}`);
}

/** A program that was named as a module waits for its input, and so never finishes loading. */
function untilInputIsAwaited(): Promise<void> {
  return new Promise((resolve) => process.stdin.once("newListener", () => setTimeout(resolve, LOADING_MS)));
}

/** Adds the line number if the error was thrown in the bot's own file. */
function describe(error: unknown): string {
  const [, after = ""] = String(Object(error).stack).split(`/${encodeURI(basename(path))}:`);
  return reasonFor(error ?? "it threw nothing") + (after ? `, on line ${Number.parseInt(after, 10)}` : "");
}

for await (const line of createInterface({ input: process.stdin })) {
  const answer = await answerTo(JSON.parse(line))
    .then((value) => JSON.stringify(value ?? null))
    .catch((error: unknown) => JSON.stringify({ thrown: describe(error) }));
  writeFileSync(CHANNEL, `${answer}\n`);
}
