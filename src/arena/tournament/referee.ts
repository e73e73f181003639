import { Random } from "../../engine/random.ts";
import type { GameEvent } from "../../game/events.ts";
import { frozenCopy } from "../../game/frozen.ts";
import { Game } from "../../game/game.ts";
import type { Settings } from "../../game/settings.ts";
import { PROGRAM } from "../../game/state.ts";
import { shortDigest } from "../../system/digest.ts";
import { atMoveOfGame } from "../bot-fault.ts";
import { Contestants } from "../contestants.ts";
import type { Runner } from "../threads.ts";
import { type Duellist, duel } from "./duel.ts";
import type { Entry, Fixture } from "./schedule.ts";

/** What all the games of a tournament have in common. */
export interface Terms {
  readonly bots: readonly string[];
  /** The bots as players, from `playerNamesOf`. */
  readonly names: readonly string[];
  readonly settings: Settings;
  readonly seed: string;
  readonly moveTimeMs: number;
  readonly keepsEvents: boolean;
}

export interface Job {
  readonly terms: Terms;
  readonly fixture: Fixture;
}

export interface GameResult {
  readonly id: string;
  readonly winner: Entry;
  readonly loser: Entry;
  /** Only where the loser forfeited. */
  readonly fault?: { readonly lines: readonly string[]; readonly isUnstartable: boolean };
  /** What the bots have printed since the last game. */
  readonly log: string;
  /** Empty unless the terms keep them. */
  readonly events: readonly GameEvent[];
}

/** Runs one thread's games of one tournament. */
export function openReferee(): Runner<Job, GameResult> {
  const contestants = new Contestants();
  const closing = new AbortController();
  // Frozen once, the settings are shared by all the games, and so is what the bots work out from them.
  let settings: Settings | undefined;

  async function run({ terms, fixture: { number, round, entries } }: Job): Promise<GameResult> {
    settings ??= frozenCopy(terms.settings);
    // Seeds ignore the bots' names, so a bot's next version meets the same fleets.
    // They are digests, so that no bot can work out its opponent's seed from its own.
    const seedFor = (use: string | Entry): string => shortDigest([terms.seed, entries, round, use]);
    const game = new Game(settings, { id: seedFor("id"), random: Random.seeded(seedFor("fleets")) });
    const seat = (entry: Entry): Duellist => {
      const bot = terms.bots[entry] as string;
      const contestant = contestants.get(bot, terms.moveTimeMs, entry);
      const player = game.join(terms.names[entry] as string, contestant.kind === "level" ? bot : PROGRAM);
      return { player, contestant, seed: seedFor(entry) };
    };
    const sides = [seat(entries[0]), seat(entries[1])] as const;

    const forfeit = await duel(game, sides, closing.signal);
    const [winner, loser] = game.view().winner === sides[0].player ? entries : [entries[1], entries[0]];
    const fault = forfeit && {
      lines: forfeit.fault.describe(terms.bots[loser] as string, atMoveOfGame(forfeit.turnNumber, number)),
      isUnstartable: forfeit.fault.kind === "unstartable",
    };
    return {
      id: game.id,
      winner,
      loser,
      fault,
      log: contestants.takeLog(),
      events: terms.keepsEvents ? game.events : [],
    };
  }
  function close(): Promise<void> {
    closing.abort();
    return contestants.close();
  }
  return { run, close };
}
