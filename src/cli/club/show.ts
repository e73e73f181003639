import { BattleshipClient } from "../../client/client.ts";
import { isAway, isInGame } from "../../club/standing.ts";
import { PROGRAM } from "../../game/state.ts";
import type { ClubView, MemberId, Standing } from "../../protocol/club-wire.ts";
import { counted, grouped } from "../../text/counts.ts";
import { printable, printableJson } from "../../text/printable.ts";
import { drawTable } from "../../text/table.ts";
import { explained } from "../first-contact.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "../process-io.ts";
import { linkFrom } from "./link-argument.ts";

interface ShowOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
}

export async function show(link: string, { json, csv }: ShowOptions, io: ProcessIo): Promise<ExitStatus> {
  const { server, id } = linkFrom(link);
  const club = new BattleshipClient(server).club(id);
  try {
    if (csv) io.stdout.write(printableCsv(await club.csv()));
    else if (json) io.stdout.write(`${printableJson(await club.view())}\n`);
    else io.stdout.write(`${drawClub(await club.view()).join("\n")}\n`);
  } catch (error) {
    throw explained(error, server, "club");
  }
  return EXIT.done;
}

/** A server's CSV, with the control characters in its lines made harmless. */
export function printableCsv(csv: string): string {
  return csv.replace(/[^\r\n]+/g, printable);
}

/** Lines that are safe to print. */
export function drawClub(club: ClubView, now = Date.now()): string[] {
  const { name, open, gamesPerPair, standings } = club;
  const rows = standings.map((standing) => {
    const { place, rating, interval, games, wins, forfeits } = standing;
    return [
      `${place ?? ""}`,
      standing.name,
      kindOf(standing),
      rating === null ? "-" : `${Math.round(rating)}`,
      interval?.map(Math.round).join("-") ?? "-",
      ...[games, wins, forfeits].map(grouped),
      remarksOn(club, standing, now).join(", "),
    ].map(printable);
  });
  const head = ["", "Member", "Kind", "Rating", "95% interval", "Games", "Wins", "Forfeits", ""];
  const title = `${name}: ${counted(gamesPerPair, "game")} a pair${open ? "" : ", closed to new members"}`;
  const heading = [title, ...describeEnding(club, now)].map(printable);
  return [...heading, "", ...drawTable([head, ...rows], [0, 3, 4, 5, 6, 7])];
}

/** A line on the club's end, or none where it has no end. */
export function describeEnding({ endsAt, ended, final, playing }: ClubView, now: number): string[] {
  if (!endsAt) return [];
  const time = `${endsAt.slice(0, 10)} ${endsAt.slice(11, 19)} UTC`;
  if (final) return [`Ended at ${time}. The table is final.`];
  if (ended) return [`Ended at ${time}. Waiting for ${counted(playing.length, "game")} in play.`];
  return [`Ends in ${describeSpan(Date.parse(endsAt) - now)}, at ${time}.`];
}

/** A line that is safe to print, on where that member has finished. */
export function describePlace({ standings }: ClubView, member: MemberId): string[] {
  const own = standings.find(({ id }) => id === member);
  if (!own) return [];
  const { name, place, games } = own;
  if (place === null)
    return [printable(`${name} is provisional, with ${counted(games, "game")}, and has no place.`)];
  const placed = standings.filter((standing) => standing.place !== null);
  const isShared = placed.some((other) => other !== own && other.place === place);
  return [printable(`${name} ${isShared ? "shares" : "finishes in"} place ${place} of ${placed.length}.`)];
}

/** The two largest units, as in `1 hour 30 minutes`. */
function describeSpan(ms: number): string {
  const seconds = Math.max(1, Math.ceil(ms / 1000));
  const amounts: [number, string][] = [
    [Math.floor(seconds / 86_400), "day"],
    [Math.floor(seconds / 3600) % 24, "hour"],
    [Math.floor(seconds / 60) % 60, "minute"],
    [seconds % 60, "second"],
  ];
  const largest = amounts.findIndex(([amount]) => amount > 0);
  const shown = amounts.slice(largest, largest + 2).filter(([amount]) => amount > 0);
  return shown.map(([amount, unit]) => counted(amount, unit)).join(" ");
}

function remarksOn(club: ClubView, standing: Standing, now: number): string[] {
  const remarks = [
    standing.place === null && "provisional",
    standing.version > 1 && `version ${standing.version}`,
    activityOf(club, standing, now),
  ];
  return remarks.filter((remark) => typeof remark === "string");
}

function activityOf(club: ClubView, standing: Standing, now: number): string | undefined {
  if (standing.left) return "left";
  if (isInGame(club, standing)) return "playing";
  if (standing.waiting) return "waiting";
  return !club.ended && isAway(club, standing, now) ? "away" : undefined;
}

function kindOf({ bot }: Standing): string {
  if (bot === null) return "person";
  return bot === PROGRAM ? "program" : "built-in";
}
