import { isBotLevel } from "../bots/levels.ts";
import { type GameView, playerOf, timeLeftIn } from "../game/view.ts";
import { ApiError } from "../protocol/api-error.ts";
import type { ChangeSocket, OnNews } from "./change-socket.ts";
import type { GameClient, WatchOptions } from "./game-client.ts";
import type { LatestView } from "./latest-view.ts";

/** What a watch needs of a game on a server. */
export interface Watched extends Pick<GameClient, "view" | "serverTime"> {
  readonly latest: LatestView;
  /** Undefined for as long as the server has offered no socket. */
  listen(onNews: OnNews): ChangeSocket | undefined;
}

// Every request costs the server's owner money, so a quiet game is polled less and less often. A socket can die
// silently, so even with one there is a poll after the longest pause.
const PAUSE_MS = { shortest: 250, attentive: 2500, longest: 15_000 };
/** With a turn clock, polls are frequent enough that a dead socket costs only part of a turn. */
const POLLS_PER_TURN = 4;
/** A broken connection can leave a request hanging. Another is sent after this long, times the number that hang. */
const OVERDUE_MS = 4000;
const ATTENTIVE_FOR_MS = 10 * 60_000;
const PAUSE_PER_QUIET_MS = 0.25;
/** The server's clock must have passed the deadline too. */
const CLOCK_GRACE_MS = 100;

/** Follows a game on a server, with as few requests as will do. It rides out a lost connection. */
export async function* watchRemote(
  game: Watched,
  { signal, onTrouble }: WatchOptions,
): AsyncGenerator<GameView> {
  const { latest } = game;
  const repliesBefore = latest.replies;
  let socket: ChangeSocket | undefined;
  let yielded: GameView | undefined;
  let reportedFault: ApiError | undefined;
  let changedAt = Date.now();
  let hasPolled = false;
  let pushes = 0;
  latest.pollError = undefined;
  const onNews: OnNews = (isOneChange, turn) => {
    pushes++;
    if (turn) latest.hearOfTurn(turn);
    else if (isOneChange) latest.hearOfChange();
    else latest.doubt();
  };
  /** If a routine poll finds a change that was not pushed, the socket may be dead, so it is checked. */
  const poll = async (): Promise<void> => {
    const isRoutine = hasPolled && !latest.isInDoubt;
    const known = yielded;
    const pushesBefore = pushes;
    hasPolled = true;
    const view = await game.view();
    if (!isRoutine || view === known || pushes > pushesBefore) return;
    socket?.check();
    latest.wakeup.wake();
  };
  // The signal must end the socket even while the caller is not asking for the next view.
  const hangUp = (): void => socket?.close();
  signal?.addEventListener("abort", hangUp);

  try {
    while (!signal?.aborted) {
      socket ??= game.listen(onNews);
      const fault = temporaryFaultOrThrow(latest.pollError);
      if (Boolean(fault) !== Boolean(reportedFault)) onTrouble?.(fault);
      reportedFault = fault;

      if (latest.reply && latest.reply.view !== yielded && latest.replies > repliesBefore) {
        yielded = latest.reply.view;
        changedAt = Date.now();
        yield yielded;
        continue;
      }
      const { heardAt } = latest;
      const pollingPause = pauseWithoutSocket(heardAt - changedAt);
      const gameTime = game.serverTime() - (Date.now() - heardAt);
      const pause =
        yielded && !fault ? pauseIn(yielded, pollingPause, socket?.isLive === true, gameTime) : pollingPause;
      const timeToPoll = hasPolled ? nextPollAt(latest, pause) - Date.now() : 0;
      // `latest` records the poll's error for the next pass. The poll is not awaited, as a move's reply may come first.
      if (timeToPoll <= 0) poll().catch(() => {});
      await latest.wakeup.sleep(nextPollAt(latest, pause) - Date.now(), signal);
    }
  } finally {
    signal?.removeEventListener("abort", hangUp);
    hangUp();
  }
}

function nextPollAt({ awaitedSince, pending, isInDoubt, heardAt }: LatestView, pause: number): number {
  if (awaitedSince !== undefined) return awaitedSince + Math.min(pending * OVERDUE_MS, PAUSE_MS.longest);
  return isInDoubt ? 0 : heardAt + pause;
}

/** Returns the error if a retry may help, and throws any other. */
function temporaryFaultOrThrow(error: unknown): ApiError | undefined {
  if (error === undefined || (error instanceof ApiError && error.isTemporary)) return error;
  throw error;
}

function pauseWithoutSocket(quietMs: number): number {
  if (quietMs >= ATTENTIVE_FOR_MS) return PAUSE_MS.longest;
  return Math.min(PAUSE_MS.attentive, PAUSE_MS.shortest + PAUSE_PER_QUIET_MS * quietMs);
}

/**
 * The pause before the next poll. The server has no scheduler: only a request ends an overdue turn or lets its bots
 * play on.
 */
function pauseIn(view: GameView, pollingPause: number, hasSocket: boolean, gameTime: number): number {
  const awaitsServer = isBotLevel(playerOf(view, view.turn)?.bot ?? "");
  const pause = hasSocket && !awaitsServer ? PAUSE_MS.longest : pollingPause;
  const timeLeft = timeLeftIn(view, gameTime);
  const { secondsPerTurn } = view.settings;
  const partOfTurn =
    view.status === "playing" && secondsPerTurn ? (1000 * secondsPerTurn) / POLLS_PER_TURN : pause;
  return Math.min(pause, partOfTurn, timeLeft > 0 ? timeLeft + CLOCK_GRACE_MS : PAUSE_MS.shortest);
}
