import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { GameView } from "../../game/view.ts";
import type { ClubView, MemberId, RecentGame } from "../../protocol/club-wire.ts";
import { attempt } from "../../system/errors.ts";
import { hasCode } from "../../system/files.ts";
import { historyBehind } from "../tournament/linked-game.ts";
import { readSavedGame, slugOf, textOfSavedGame } from "../tournament/saved-games.ts";

const GAME_FILE = /-beat-.*\.json$/;

/**
 * The folder of `club export`. No file in it is ever replaced: where `table.csv` is there and differs, the table goes
 * to `table-2.csv`. A second export adds to the first, so it keeps the games that have since expired on the server.
 */
export class ExportFolder {
  readonly #path: string;
  readonly #names: ReadonlyMap<MemberId, string>;
  /** The files of games that were here before, and that this export has not met. */
  readonly #otherGames: Set<string>;

  private constructor(path: string, { standings }: ClubView, fileNames: readonly string[]) {
    this.#path = path;
    this.#names = new Map(standings.map(({ id, name }) => [id, name]));
    this.#otherGames = new Set(
      fileNames.filter((name) => GAME_FILE.test(name)).map((name) => join(path, name)),
    );
  }

  static async open(path: string, club: ClubView): Promise<ExportFolder> {
    await attempt(`write to ${path}`, mkdir(path, { recursive: true }));
    return new ExportFolder(path, club, await attempt(`read ${path}`, readdir(path)));
  }

  /** Gives the file's path. */
  addTable(csv: string): Promise<string> {
    return this.#add("table", "csv", csv);
  }

  /** Gives the file's path. */
  addGame(game: RecentGame, end: GameView): Promise<string> {
    const text = textOfSavedGame({ id: game.id, settings: end.settings, events: historyBehind(end) });
    return this.#add(this.#stemOf(game), "json", text);
  }

  /** The path of that game, if an earlier export saved it and it still opens. */
  async find(game: RecentGame): Promise<string | undefined> {
    for (let copy = 1; ; copy++) {
      const path = this.#pathOf(this.#stemOf(game), "json", copy);
      if (!this.#otherGames.delete(path)) return undefined;
      const saved = await readSavedGame(path).catch(() => undefined);
      if (saved?.game.view().id === game.id) return path;
    }
  }

  countOtherGames(): number {
    return this.#otherGames.size;
  }

  async #add(stem: string, extension: string, text: string): Promise<string> {
    for (let copy = 1; ; copy++) {
      const path = this.#pathOf(stem, extension, copy);
      if (await attempt(`write ${path}`, writeUnlessTaken(path, text))) return path;
    }
  }

  /** The names and the id come from a server, so only their letters and digits reach a path. */
  #stemOf({ id, winner, loser }: RecentGame): string {
    const [won, lost] = [winner, loser].map((member) => slugOf(this.#names.get(member) ?? member));
    return `${won}-beat-${lost}-${slugOf(id)}`;
  }

  #pathOf(stem: string, extension: string, copy: number): string {
    return join(this.#path, copy === 1 ? `${stem}.${extension}` : `${stem}-${copy}.${extension}`);
  }
}

/** Says whether the path now holds that text. Whatever else is there stays as it is. */
async function writeUnlessTaken(path: string, text: string): Promise<boolean> {
  try {
    await writeFile(path, text, { flag: "wx" });
    return true;
  } catch (error) {
    if (hasCode(error, "EEXIST")) return (await readFile(path, "utf8").catch(() => undefined)) === text;
    // A full disk must not leave half a table behind.
    if ((error as NodeJS.ErrnoException).syscall !== "open") await rm(path, { force: true });
    throw error;
  }
}
