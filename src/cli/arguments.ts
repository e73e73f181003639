import { InvalidArgumentError } from "commander";
import type { Size } from "../engine/cell.ts";
import { GAME_LIMITS } from "../game/limits.ts";
import { grouped } from "../text/counts.ts";

/** About 24 days. A timer that is set for longer fires at once. */
const MAX_TIMER_SECONDS = 2_147_483;

export function integerBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${grouped(least)} to ${grouped(most)}.`);
  };
}

/** Reads `10`, or `12x8`. */
export function sizeUpTo(longestSide: number): (text: string) => Size {
  const side = integerBetween(1, longestSide);
  return (text) => {
    const [, width, height = width] = text.match(/^(\d+)(?:x(\d+))?$/i) ?? [];
    if (!width || !height) throw new InvalidArgumentError("Give one number, or WIDTHxHEIGHT.");
    return { width: side(width), height: side(height) };
  };
}

export const boardSize: (text: string) => Size = sizeUpTo(GAME_LIMITS.side);

export function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Math.min(Number(text), MAX_TIMER_SECONDS);
  throw new InvalidArgumentError("Give a number of seconds above 0.");
}

export function listOf<T>(parse: (text: string) => T): (text: string) => T[] {
  return (text) => text.split(",").map((entry) => parse(entry.trim()));
}

export function serverUrl(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text.replace(/\/+$/, "");
  throw new InvalidArgumentError("Give a URL, such as http://127.0.0.1:3000.");
}

/** A bot's command that was typed without quotes falls apart into words that nothing expects. Empty otherwise. */
export function adviceOnQuotes(args: readonly string[]): string {
  const hasBareCommand = args.slice(0, -1).some((arg) => /(^|[,:=])exec:\S+$/.test(arg));
  return hasBareCommand ? 'A command of several words needs quotes, as in "exec:python3 bot.py". ' : "";
}
