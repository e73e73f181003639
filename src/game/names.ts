import { excerpt, isPrintable } from "../text/printable.ts";
import { GameError } from "./game-error.ts";
import { GAME_LIMITS } from "./limits.ts";

// These characters are invisible: spaces, formatting and filler characters, and the blank of Braille.
const INVISIBLE = /[\p{Z}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Whether a name shows as something. Accents alone do not. */
export function isVisible(name: string): boolean {
  return /\P{M}/u.test(name.replace(INVISIBLE, ""));
}

/** Whether `checkedName` takes it. */
export function isFitName(text: string): boolean {
  const name = text.trim();
  return isVisible(name) && [...name].length <= GAME_LIMITS.nameLength && isPrintable(name);
}

/** The name without surrounding spaces, if it is fit to show to others. */
export function checkedName(text: string): string {
  if (isFitName(text)) return text.trim();
  const advice = `Use 1 to ${GAME_LIMITS.nameLength} characters, at least one of them visible, and no control characters.`;
  throw new GameError("bad_name", `${excerpt(text)} cannot be a name. ${advice}`);
}

/** Names are matched whatever their case. */
export function named<T extends { readonly name: string }>(items: readonly T[], name: string): T | undefined {
  const wanted = name.trim().toLowerCase();
  return items.find((item) => item.name.toLowerCase() === wanted);
}

/** The name, with a number after it if one of the others has it already, or one that looks the same. */
export function distinctName(name: string, others: readonly { readonly name: string }[]): string {
  const numbered = (suffix: string): string =>
    [...name].slice(0, GAME_LIMITS.nameLength - suffix.length).join("") + suffix;
  const lookOf = (text: string): string =>
    text.replace(/\s+/g, "_").replace(INVISIBLE, "").normalize().toLowerCase();
  const isTaken = (text: string): boolean => others.some((other) => lookOf(other.name) === lookOf(text));
  let candidate = name;
  for (let number = 2; isTaken(candidate); number++) candidate = numbered(` ${number}`);
  return candidate;
}

export function listNames(items: readonly { readonly name: string }[]): string {
  return items.map(({ name }) => name).join(", ");
}

/** For a refusal that only a program can meet, since a screen never sends an id that does not exist. */
export function listIds(players: readonly { readonly id: string; readonly name: string }[]): string {
  return players.map(({ id, name }) => `${id} (${name})`).join(", ");
}
