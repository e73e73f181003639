import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod/mini";
import type { GameResult, Terms } from "../../arena/tournament/referee.ts";
import type { Entry } from "../../arena/tournament/schedule.ts";
import { Random } from "../../engine/random.ts";
import type { Game } from "../../game/game.ts";
import { DamagedRecordError } from "../../server/damaged-record-error.ts";
import { FORMAT, type GameRecord } from "../../server/games/game-record.ts";
import { StoredGame } from "../../server/games/stored-game.ts";
import { attempt } from "../../system/errors.ts";
import { hasCode } from "../../system/files.ts";
import { readJsonText } from "../../system/json-text.ts";
import { makeFilesPrivate, OWNER_ONLY } from "../../system/owner-only.ts";
import { replaceFile } from "../../system/replace-file.ts";
import { isPrintable } from "../../text/printable.ts";

const SAVED_NAME = /^\d+-.*-beat-.*\.json$/;

const noteSchema = z.object({ fault: z.optional(z.array(z.string())) });

export interface SavedGame {
  readonly game: Game;
  /** What the moves do not show: why the loser forfeited, or why a club did not count the game. */
  readonly fault: readonly string[];
}

/** A folder for one tournament's games. Each is stored as a server would store it, with its seed and any fault. */
export class SavedGames {
  readonly folder: string;
  readonly #terms: Terms;
  readonly #digits: number;
  readonly #losses = new Map<Entry, string>();

  private constructor(folder: string, terms: Terms, total: number) {
    this.folder = folder;
    this.#terms = terms;
    this.#digits = String(total).length;
  }

  static async open(wanted: string, terms: Terms, total: number): Promise<SavedGames> {
    return new SavedGames(await attempt(`save to ${wanted}`, unusedFolder(wanted)), terms, total);
  }

  async save(number: number, { id, winner, loser, events, fault }: GameResult): Promise<void> {
    const { names, settings, seed } = this.#terms;
    const [won, lost] = [winner, loser].map((entry) => slugOf(names[entry] as string));
    const path = join(this.folder, `${String(number).padStart(this.#digits, "0")}-${won}-beat-${lost}.json`);
    const text = textOfSavedGame({ id, settings, events }, { seed, fault: fault?.lines });
    await attempt(`write ${path}`, replaceFile(path, text, OWNER_ONLY));
    if (!this.#losses.has(loser)) this.#losses.set(loser, path);
  }

  /** The path of a game that one of these lost. Earlier entries are preferred. */
  lossOf(entries: readonly Entry[]): string | undefined {
    return entries.map((entry) => this.#losses.get(entry)).find((path) => path !== undefined);
  }
}

/** A file that `replay` opens: the record that a server would store, without tokens, and any notes beside it. */
export function textOfSavedGame(
  { id, settings, events }: Pick<GameRecord, "id" | "settings" | "events">,
  notes: object = {},
): string {
  const record: GameRecord = { format: FORMAT, id, settings, seats: {}, receipts: [], events };
  return JSON.stringify({ ...record, ...notes });
}

export async function readSavedGame(path: string): Promise<SavedGame> {
  const text = await readJsonText(path);
  try {
    const { game } = StoredGame.parse(path, text, { random: Random.seeded("") });
    if (!holdsOnlyPrintableText(game.view()))
      throw new DamagedRecordError("game", path, "a name in it cannot be printed");
    return { game, fault: noteSchema.safeParse(JSON.parse(text)).data?.fault ?? [] };
  } catch (error) {
    throw error instanceof DamagedRecordError
      ? new Error(`${path} is no saved game: ${error.reason}`)
      : error;
  }
}

/** An earlier tournament's games are neither replaced nor mixed with these, which go into `run-2` and so on. */
async function unusedFolder(wanted: string): Promise<string> {
  await mkdir(wanted, { recursive: true });
  if (!(await readdir(wanted)).some((name) => SAVED_NAME.test(name))) return wanted;
  await makeEarlierRunPrivate(wanted);
  for (let run = 2; ; run++) {
    const folder = join(wanted, `run-${run}`);
    try {
      await mkdir(folder);
      return folder;
    } catch (error) {
      if (!hasCode(error, "EEXIST")) throw error;
      await makeEarlierRunPrivate(folder);
    }
  }
}

/** Makes earlier games readable by their owner alone. Another user's files are left as they are. */
async function makeEarlierRunPrivate(folder: string): Promise<void> {
  try {
    await makeFilesPrivate(folder, SAVED_NAME);
  } catch (error) {
    if (!hasCode(error, "EPERM", "EACCES", "ENOTDIR")) throw error;
  }
}

/** The rules check names as they are given, but a file may come from anyone. */
export function holdsOnlyPrintableText(value: unknown): boolean {
  if (typeof value === "string") return isPrintable(value);
  return Object.values(value ?? {}).every(holdsOnlyPrintableText);
}

/** A name as part of a file's name. */
export function slugOf(name: string): string {
  return (
    name
      .toLowerCase()
      .replace(/ bot\b/, "")
      .match(/[\p{L}\p{N}]+/gu) ?? ["bot"]
  ).join("-");
}
