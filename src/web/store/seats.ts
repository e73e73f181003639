// Games, as this browser's seat sees them, whichever tab took it; or as a spectator does.

import { kindOfError } from "../../client/game-client.ts";
import type { RemoteGame } from "../../client/remote-game.ts";
import type { PlayerId } from "../../game/commands.ts";
import { checkedName } from "../../game/names.ts";
import { nameOf } from "../../game/narrator.ts";
import type { GameView } from "../../game/view.ts";
import type { ApiError } from "../../protocol/api-error.ts";
import { announceRecovery, client, connection } from "./connection.ts";
import { followedById, type Update } from "./followed.ts";
import { noteError, noteView } from "./game-notes.ts";
import { sendJoin } from "./joining.ts";
import { memory } from "./memory.ts";
import { restartOnChange, restartOnWaking } from "./poller.ts";
import { type Adoption, adoptLinks, holderOf, switchQuestion } from "./private-links.ts";
import { computed, signal } from "./signals.ts";

export interface Seat {
  readonly game: RemoteGame;
  readonly view?: GameView;
  /** Why the view may be stale. */
  readonly error?: ApiError;
  /** Set once this browser has lost its seat, with the reason if the server gave one. It then watches. */
  readonly loss?: { readonly reason?: string };
  /** How far the private link that led to this game has got. Undefined without one, or once it has been followed. */
  readonly link?: "untried" | "dead";
  join(name: string): Promise<void>;
  leave(you: PlayerId): Promise<void>;
}

interface SeatState extends Pick<Seat, "game" | "view" | "error"> {
  /** A stored token whose seat the server has freed. */
  readonly freedToken?: string;
  readonly whyFreed?: string;
  readonly isLinkDead?: boolean;
}

const stateOf = followedById<SeatState>((id) => ({ game: client.game(id, memory.tokenFor(id)) }), follow);

/** The game is followed for as long as a component reads this, in a hidden tab too. */
export function seatIn(id: string): Seat {
  const { game, view, error, freedToken, whyFreed, isLinkDead } = stateOf(id).value;
  const token = memory.tokenFor(id);
  const triedLink = isLinkDead ? "dead" : undefined;
  return {
    game,
    view,
    error: error ?? connection.silence.value,
    loss: token !== undefined && token === freedToken ? { reason: whyFreed } : undefined,
    link: memory.untriedToken(id) ? "untried" : triedLink,
    async join(name) {
      // Another tab may have joined a moment ago.
      if (memory.tokenFor(id) === token) await takeSeat(id, checkedName(name));
    },
    async leave(you) {
      await game.remove(you);
    },
  };
}

function follow(id: string, update: Update<SeatState>, stop: AbortSignal): void {
  const freedToken = signal<string>();
  const liveToken = computed(() =>
    memory.tokenFor(id) === freedToken.value ? undefined : memory.tokenFor(id),
  );

  function followAs(token: string | undefined, stopSeat: AbortSignal): void {
    const game = client.game(id, token);
    update({ game, view: undefined, error: undefined, freedToken: freedToken.peek() });
    // Once there is a seat, the warning about a dead link is no longer needed.
    if (token) update({ isLinkDead: false });
    watch(
      game,
      (view) => hearOfView(game, view),
      (error) => hearOfError(game, error),
      stopSeat,
    );
  }

  function loseSeat(token: string, whyFreed: string | undefined): void {
    update({ whyFreed });
    freedToken.value = token;
  }

  function hearOfView({ token }: RemoteGame, view: GameView): void {
    // The front page lists the game as it was last seen here.
    if (token) noteView(view, { isUnlisted: false });
    // Only the reply to leaving gives a token a spectator's view.
    if (token && view.you === null) loseSeat(token, "left");
    else update({ view, error: undefined });
    announceRecovery();
  }

  function hearOfError({ token }: RemoteGame, error?: ApiError): void {
    if (token && error) noteError(id, error);
    if (token && error?.code === "wrong_token") loseSeat(token, error.reason);
    else update({ error });
    if (!error) announceRecovery();
  }

  restartOnChange(liveToken, followAs, stop);
  const onTried = (isLinkDead: boolean): void => update({ isLinkDead });
  adoptLinks(id, { examine: (token) => examineLink(id, token), onTried }, stop);
}

const spectated = followedById<{ readonly view?: GameView }>(
  () => ({}),
  // Errors are ignored here. This view is shown beside a seat's view, which reports them.
  (id, update, stop) =>
    watch(
      client.game(id),
      (view) => update({ view }),
      () => {},
      stop,
    ),
);

/** A game as anyone may see it, followed for as long as a component reads this. Nothing is noted of it. */
export function spectatorView(id: string): GameView | undefined {
  return spectated(id).value.view;
}

function watch(
  game: RemoteGame,
  onView: (view: GameView) => void,
  onError: (error?: ApiError) => void,
  stop: AbortSignal,
): void {
  async function run(stopRun: AbortSignal): Promise<void> {
    try {
      for await (const view of game.watch({ signal: stopRun, onTrouble: onError })) onView(view);
    } catch (error) {
      if (!stopRun.aborted) onError(error as ApiError);
    }
  }
  restartOnWaking((stopRun) => void run(stopRun), stop);
}

async function examineLink(id: string, token: string): Promise<Adoption | undefined> {
  const look = (tried: string): Promise<GameView> => client.game(id, tried).view();
  const [linked, held] = await Promise.all([holderOf(token, look), holderOf(memory.tokenFor(id), look)]);
  if (!linked) return undefined;
  const keep = (): void => memory.keepSeat({ id, token });
  if (!held || held.you === linked.you) return { keep };
  return { keep, question: switchQuestion(nameOf(held, held.you), nameOf(linked, linked.you)) };
}

/** A repeated join must carry the name that it first had. So it joins under that name, and then renames. */
async function takeSeat(id: string, name: string): Promise<void> {
  const firstName = memory.joiningName(id) ?? name;
  const { game } = await sendJoin(id, firstName, (key) => client.joinGame(id, firstName, key));
  if (name !== firstName) {
    await game.rename(name).catch((error: unknown) => {
      // If the game has started meanwhile, the seat matters more than the name.
      if (kindOfError(error) !== "untimely") throw error;
    });
  }
  memory.keepSeat(game);
  memory.keepName(name);
  memory.keepJoiningName(id, undefined);
}
