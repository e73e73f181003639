import type { Ship } from "../engine/ship.ts";
import type { Shot } from "../game/state.ts";
import { type GameView, playerOf } from "../game/view.ts";
import type { TurnPush } from "../protocol/push.ts";
import type { GameReply } from "../protocol/wire.ts";
import { type Answer, jsonIn } from "./transport.ts";

/** A view from a server, completed with the shots that the client already had. */
export interface ViewReply {
  readonly view: GameView;
  /** A private copy of the view's shots, since a caller may change the view's own list. */
  readonly shots: readonly Shot[];
  /** Likewise a private copy. */
  readonly ownShips: readonly Ship[];
  /** The same for two replies exactly when their views are equal. */
  readonly fingerprint: string;
  readonly tag: string | null;
}

/** The query that spares the server sending these shots again. */
export function queryAfter(known: ViewReply | undefined): string {
  return known && known.shots.length > 0 ? `?after=${known.shots.length}` : "";
}

export function viewReplyIn(answer: Answer, known: ViewReply | undefined): ViewReply {
  return madeWhole(jsonIn<GameReply>(answer).game, known?.shots ?? [], answer.headers.get("ETag"));
}

/**
 * The view that the server would give after a pushed turn. A seat's view is a spectator's with the seat's own fleet.
 * Undefined where that must be fetched: shots were missed, or the known view is a lobby's, whose fleet may since
 * have changed.
 */
export function viewReplyAfter({ after, game }: TurnPush, known: ViewReply): ViewReply | undefined {
  if (known.view.status !== "playing" || after > known.shots.length) return undefined;
  const { you } = known.view;
  const ships = known.ownShips.map((ship) => ({ ...ship }));
  const players = game.players.map((player) => (player.id === you ? { ...player, ships } : player));
  return madeWhole({ ...game, you, players }, known.shots.slice(0, after), null);
}

function madeWhole(game: GameView, earlierShots: readonly Shot[], tag: string | null): ViewReply {
  const shots = earlierShots.concat(game.shots.map((shot) => Object.freeze(shot)));
  return {
    view: { ...game, shots: [...shots] },
    shots,
    ownShips: (playerOf(game, game.you)?.ships ?? []).map((ship) => ({ ...ship })),
    fingerprint: JSON.stringify({ ...game, shots: shots.length }),
    tag,
  };
}
