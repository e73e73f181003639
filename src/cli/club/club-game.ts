import { setTimeout as sleep } from "node:timers/promises";
import type { RemoteGame, TakenSeat } from "../../client/remote-game.ts";
import { type GameView, isYourTurn } from "../../game/view.ts";
import { isRefusal } from "../../protocol/api-error.ts";
import { CLUB_LIMITS } from "../../protocol/club-wire.ts";
import type { OwnBot } from "../play/own-bot.ts";
import { send, tellConnectionState } from "../play/table.ts";
import type { Terminal } from "../terminal.ts";
import { describeRating } from "./game-report.ts";

const RENEW_MS = 1000 * CLUB_LIMITS.secondsToRenew;
/** Our clock and the server's may differ, so for `margin` after the club's end, we renew every `pause`. */
const END_MS = { margin: 5000, pause: 1000 };

/** How to keep a wait for an opponent alive. */
interface Renewal {
  askAgain(): Promise<TakenSeat | undefined>;
  /** The club's end, as last heard. If the organiser moves it, the regular renewals find that out. */
  readonly endsAt: string | null;
}

/**
 * Waits for an opponent, and lets the bot play the game out, from wherever it stands.
 * Gives the last view, or undefined where the club has taken the seat back.
 */
export async function playClubGame(
  terminal: Terminal,
  bot: OwnBot,
  { game }: TakenSeat,
  renewal: Renewal,
): Promise<GameView | undefined> {
  const waiting = new AbortController();
  const watching = new AbortController();
  const renewals = renewWait(game, renewal, waiting.signal).then(() => {
    if (!waiting.signal.aborted) watching.abort();
  });
  const signal = AbortSignal.any([watching.signal, terminal.signal]);
  try {
    for await (const view of game.watch({ signal, onTrouble: tellConnectionState(terminal) })) {
      if (view.players.length < 2) continue;
      // The bot hears of a game only once it has an opponent, since a wait may come to nothing.
      if (!waiting.signal.aborted) {
        waiting.abort();
        if (view.status !== "over") terminal.say(...describeRating(view));
        await bot.sit(game, crypto.randomUUID(), view);
        if (bot.fault) await send(terminal, () => game.place("random"));
      }
      if (view.status === "over") {
        await bot.tellEnd(view);
        return view;
      }
      if (view.status === "playing" && (isYourTurn(view) || bot.mustResign)) await bot.act(view);
    }
    terminal.signal.throwIfAborted();
  } catch (error) {
    if (!isRefusal(error, "unknown_game", "wrong_token")) throw error;
  } finally {
    waiting.abort();
    await renewals;
  }
  return undefined;
}

/** Ends when the signal aborts, or the club no longer gives that seat. */
async function renewWait(
  game: RemoteGame,
  { askAgain, endsAt }: Renewal,
  signal: AbortSignal,
): Promise<void> {
  try {
    do await sleep(msUntilRenewal(endsAt, game.serverTime()), undefined, { signal });
    while ((await askAgain())?.game.token === game.token);
  } catch {
    // If the error persists, the next request for a game meets it and reports it.
  }
}

/** A waiting bot learns that the club has ended only when a renewal is refused, so one is timed for the end. */
function msUntilRenewal(endsAt: string | null, now: number): number {
  const untilEnd = endsAt ? Date.parse(endsAt) - now : Number.POSITIVE_INFINITY;
  if (untilEnd < -END_MS.margin) return RENEW_MS;
  return Math.min(RENEW_MS, Math.max(END_MS.pause, untilEnd));
}
