import { BattleshipClient } from "../../client/client.ts";
import type { RemoteClub } from "../../client/remote-club.ts";
import { isRefusal } from "../../protocol/api-error.ts";
import type { ClubView, RecentGame } from "../../protocol/club-wire.ts";
import { counted, grouped } from "../../text/counts.ts";
import { printable } from "../../text/printable.ts";
import { shellWord } from "../../text/shell-word.ts";
import { explained } from "../first-contact.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "../process-io.ts";
import { ProgressBar } from "../progress.ts";
import { ExportFolder } from "./export-folder.ts";
import { linkFrom } from "./link-argument.ts";
import { printableCsv } from "./show.ts";

interface ExportOptions {
  readonly out: string;
}

/** What an export has put in its folder. */
interface Exported {
  readonly tablePath: string;
  readonly gamePaths: readonly string[];
  readonly expired: number;
  /** Games that were in the folder before, and are not among these. */
  readonly others: number;
}

export async function exportClub(link: string, { out }: ExportOptions, io: ProcessIo): Promise<ExitStatus> {
  const { server, id } = linkFrom(link);
  const client = new BattleshipClient(server);
  const club = client.club(id);
  const progress = new ProgressBar(io.stderr, grouped);
  try {
    const view = await club.view();
    const folder = await ExportFolder.open(out, view);
    const tablePath = await folder.addTable(printableCsv(await club.csv()));
    const gamePaths: string[] = [];
    let expired = 0;
    // One request at a time leaves the server's throttle to those who are playing.
    for await (const game of gamesOf(club)) {
      const path = (await folder.find(game)) ?? (await download(client, folder, game));
      if (path) gamePaths.push(path);
      else expired++;
      progress.update(gamePaths.length + expired, gamesInTable(view));
    }
    progress.clear();
    const lines = report(view, { tablePath, gamePaths, expired, others: folder.countOtherGames() });
    io.stdout.write(`${lines.map(printable).join("\n")}\n`);
    return EXIT.done;
  } catch (error) {
    progress.clear();
    throw explained(error, server, "club");
  }
}

async function* gamesOf(club: RemoteClub): AsyncGenerator<RecentGame> {
  let before: string | undefined;
  do {
    const { games, next } = await club.games({ before });
    yield* games;
    before = next ?? undefined;
  } while (before !== undefined);
}

/** Gives the file's path, or undefined for a game that has expired. */
async function download(
  client: BattleshipClient,
  folder: ExportFolder,
  game: RecentGame,
): Promise<string | undefined> {
  try {
    return await folder.addGame(game, await client.game(game.id).view());
  } catch (error) {
    if (isRefusal(error, "unknown_game")) return undefined;
    throw error;
  }
}

function gamesInTable({ standings }: ClubView): number {
  return standings.reduce((sum, { wins }) => sum + wins, 0);
}

function report(view: ClubView, { tablePath, gamePaths, expired, others }: Exported): string[] {
  const lines = [
    `Wrote the ${view.final ? "final table" : "table"} of ${view.name} to ${tablePath}.`,
    `Saved ${counted(gamePaths.length, "game")} beside it; ${grouped(expired)} ${expired === 1 ? "has" : "have"} expired.`,
  ];
  const unlisted = gamesInTable(view) - gamePaths.length - expired;
  if (unlisted > 0)
    lines.push(
      `The table counts ${counted(unlisted, "more game")}, of which the club has kept only the result.`,
    );
  if (others > 0)
    lines.push(`The folder also holds ${counted(others, "game")} that this table does not count.`);
  if (!view.final) lines.push("The table is not final: games that end from now on need another export.");
  if (gamePaths[0]) lines.push(`To see one: battleship replay ${shellWord(gamePaths[0])}`);
  return lines;
}
