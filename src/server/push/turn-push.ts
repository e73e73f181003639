import { historyOf, withoutFirstShots } from "../../game/shot-history.ts";
import type { GameView } from "../../game/view.ts";
import { isTurnAhead, MESSAGES, type TurnPush } from "../../protocol/push.ts";

/** What one frame holds on API Gateway. */
export const MAX_PUSH_BYTES = 32_000;

/** A spectator's views on either side of one write. A player's view would give a fleet away. */
export interface PublicChange {
  readonly before: GameView;
  readonly after: GameView;
}

/** The message for watchers who asked for turns. Where it is only `changed`, they fetch the view. */
export function turnMessageFor(change: PublicChange | undefined): string {
  if (!change || !isTurnAhead(change.after, change.before)) return MESSAGES.changed;
  const after = historyOf(change.before).count;
  const message = JSON.stringify({ after, game: withoutFirstShots(change.after, after) } satisfies TurnPush);
  return Buffer.byteLength(message) <= MAX_PUSH_BYTES ? message : MESSAGES.changed;
}
