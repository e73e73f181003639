import type { GameView } from "../game/view.ts";
import { isTurnAhead, type TurnPush } from "../protocol/push.ts";
import { type ViewReply, viewReplyAfter } from "./view-reply.ts";
import { Wakeup } from "./wakeup.ts";

/** The newest view that a server has given, although its replies may overtake each other. */
export class LatestView {
  /** Wakes whenever a request ends, or another is due. */
  readonly wakeup = new Wakeup();
  reply: ViewReply | undefined;
  /** How many replies and pushed turns have been taken. */
  replies = 0;
  /** Whether the game may have changed since that reply, so that it should be fetched again. */
  isInDoubt = false;
  /** Why the last look failed, unless a reply has come since. */
  failure: unknown;
  /** When the last request ended that was not outdated. */
  heardAt = 0;
  /** When the newest request was sent, for as long as its reply is still needed. */
  awaitedSince: number | undefined;
  /** How many requests are under way. */
  pending = 0;
  #started = 0;
  /** Requests up to this number were sent before the latest action or reply, so theirs may be an older view. */
  #outdated = 0;
  /** The `changed` that tells of the action under way. A move has none, since it is told as a turn. */
  #echo: "awaited" | "heard" | undefined;
  /** The view that the latest pushed turn gave. */
  #pushed: GameView | undefined;

  /** Makes watchers look again. */
  doubt(): void {
    this.isInDoubt = true;
    this.wakeup.wake();
  }

  /** An action's own push calls for no look, since its reply tells as much. */
  hearOfChange(): void {
    if (this.#echo === "awaited") this.#echo = "heard";
    else this.doubt();
  }

  /** Pushes may come late, twice or never. A turn that is already known tells nothing, and a gap calls for a look. */
  hearOfTurn(turn: TurnPush): void {
    if (this.reply && !isTurnAhead(turn.game, this.reply.view)) return;
    const reply = this.reply && viewReplyAfter(turn, this.reply);
    if (!reply) {
      this.hearOfChange();
      return;
    }
    this.reply = reply;
    this.#pushed = reply.view;
    this.replies++;
    this.heardAt = Date.now();
    this.wakeup.wake();
  }

  /** Of looks that overlap, the first reply counts. None counts after an action, so a slow look cannot undo a move. */
  async track(kind: "look" | "action", request: Promise<ViewReply>): Promise<GameView> {
    if (kind === "action") {
      this.#outdated = this.#started;
      this.#echo = this.reply?.view.status === "playing" ? undefined : "awaited";
    }
    const number = ++this.#started;
    const pushedBefore = this.#pushed;
    this.pending++;
    this.awaitedSince = Date.now();
    this.isInDoubt = false;
    try {
      const reply = await request;
      // An unchanged game gives the very same object, so that a screen need not redraw.
      const { view } = reply.fingerprint === this.reply?.fingerprint ? this.reply : reply;
      this.failure = undefined;
      // An action that changed nothing has no push, so that was somebody else's.
      if (this.#echo === "heard" && view === this.reply?.view) this.isInDoubt = true;
      // The next turn may be pushed while this reply is on its way.
      if (this.#pushed && this.#pushed !== pushedBefore && isTurnAhead(this.#pushed, view)) return view;
      if (number > this.#outdated) this.#take({ ...reply, view });
      else if (kind === "action" || view !== this.reply?.view) this.isInDoubt = true;
      return view;
    } catch (error) {
      if (kind === "action") this.isInDoubt = true;
      if (number > this.#outdated) {
        if (kind === "look") this.failure = error;
        this.heardAt = Date.now();
      }
      throw error;
    } finally {
      if (kind === "action") this.#echo = undefined;
      this.pending--;
      if (number === this.#started) this.awaitedSince = undefined;
      this.wakeup.wake();
    }
  }

  #take(reply: ViewReply): void {
    this.reply = reply;
    this.replies++;
    this.heardAt = Date.now();
    this.#outdated = this.#started;
    this.awaitedSince = undefined;
  }
}
