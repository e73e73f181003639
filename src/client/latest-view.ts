import type { GameView } from "../game/view.ts";
import { isTurnAhead, type TurnPush } from "../protocol/push.ts";
import { type ViewReply, viewReplyAfter } from "./view-reply.ts";
import { Wakeup } from "./wakeup.ts";

/**
 * Keeps the newest view of a game on a server. Views come from three sources, in any order: the reply to a poll (a
 * request that only reads), the reply to an action, and a turn pushed over the socket. Requests are numbered, so that a
 * slow reply never replaces a newer view.
 */
export class LatestView {
  /** Wakes the watch loops when a request ends, a turn is pushed, or a poll is needed. */
  readonly wakeup = new Wakeup();
  reply: ViewReply | undefined;
  /** How many replies and pushed turns have been accepted. */
  replies = 0;
  /** Whether the game may have changed since that reply, so that it should be fetched again. */
  isInDoubt = false;
  /** The error of the last poll. The next successful reply clears it. */
  pollError: unknown;
  /** When the last turn was pushed or the last request ended. Outdated requests do not count. */
  heardAt = 0;
  /** When the newest request was sent. Undefined once it has ended, or another reply has been accepted. */
  awaitedSince: number | undefined;
  /** How many requests are under way. */
  pending = 0;
  #lastRequest = 0;
  /** Requests up to this number were sent before the latest action or reply, so theirs may be an older view. */
  #outdatedUpTo = 0;
  /**
   * The server pushes `changed` for this client's own action too. This says whether that push has arrived yet. It is
   * undefined between actions, and during play, where a move is pushed as a turn instead.
   */
  #ownPush: "awaited" | "heard" | undefined;
  /** The view that the latest pushed turn gave. */
  #pushedView: GameView | undefined;

  /** Flags the view as possibly stale, so that the watch loops poll at once. */
  doubt(): void {
    this.isInDoubt = true;
    this.wakeup.wake();
  }

  /** Handles a `changed` push. The one for our own action needs no poll, since the action's reply has the new view. */
  hearOfChange(): void {
    if (this.#ownPush === "awaited") this.#ownPush = "heard";
    else this.doubt();
  }

  /**
   * Handles a pushed turn, which may come late, twice or never. A turn that is already known is ignored. One that
   * cannot be applied, as when an earlier turn was missed, is handled like a `changed` push.
   */
  hearOfTurn(turn: TurnPush): void {
    if (this.reply && !isTurnAhead(turn.game, this.reply.view)) return;
    const reply = this.reply && viewReplyAfter(turn, this.reply);
    if (!reply) {
      this.hearOfChange();
      return;
    }
    this.reply = reply;
    this.#pushedView = reply.view;
    this.replies++;
    this.heardAt = Date.now();
    this.wakeup.wake();
  }

  /**
   * Waits for a request, and accepts its reply unless that is outdated. A request is outdated once another reply is
   * accepted or a later action is sent, so a slow poll cannot undo a move.
   */
  async track(kind: "poll" | "action", request: Promise<ViewReply>): Promise<GameView> {
    if (kind === "action") {
      this.#outdatedUpTo = this.#lastRequest;
      this.#ownPush = this.reply?.view.status === "playing" ? undefined : "awaited";
    }
    const number = ++this.#lastRequest;
    const pushedBefore = this.#pushedView;
    this.pending++;
    this.awaitedSince = Date.now();
    this.isInDoubt = false;
    try {
      const reply = await request;
      // An unchanged game gives the very same object, so that a screen need not redraw.
      const { view } = reply.fingerprint === this.reply?.fingerprint ? this.reply : reply;
      this.pollError = undefined;
      // An action that changed nothing causes no push, so the push that we heard was for somebody else's change.
      if (this.#ownPush === "heard" && view === this.reply?.view) this.isInDoubt = true;
      // A later turn may have been pushed while this reply was on its way. The pushed view then stays.
      const pushedMeanwhile = this.#pushedView === pushedBefore ? undefined : this.#pushedView;
      if (pushedMeanwhile && isTurnAhead(pushedMeanwhile, view)) return view;
      if (number > this.#outdatedUpTo) this.#accept({ ...reply, view });
      else if (kind === "action" || view !== this.reply?.view) this.isInDoubt = true;
      return view;
    } catch (error) {
      if (kind === "action") this.isInDoubt = true;
      if (number > this.#outdatedUpTo) {
        if (kind === "poll") this.pollError = error;
        this.heardAt = Date.now();
      }
      throw error;
    } finally {
      if (kind === "action") this.#ownPush = undefined;
      this.pending--;
      if (number === this.#lastRequest) this.awaitedSince = undefined;
      this.wakeup.wake();
    }
  }

  #accept(reply: ViewReply): void {
    this.reply = reply;
    this.replies++;
    this.heardAt = Date.now();
    this.#outdatedUpTo = this.#lastRequest;
    this.awaitedSince = undefined;
  }
}
