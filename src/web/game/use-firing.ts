import { useEffect, useState } from "preact/hooks";
import { kindOfError } from "../../client/game-client.ts";
import type { RemoteGame } from "../../client/remote-game.ts";
import { newIdempotencyKey } from "../../client/transport.ts";
import type { MoveDraft } from "../../game/move-draft.ts";
import type { GameView } from "../../game/view.ts";
import { useRecovery } from "../recovery.ts";

/** After so long without an answer, the player is told, and may send the move again. */
const PATIENCE_MS = 4000;

/** One sending of a move. */
export interface Attempt {
  readonly draft: MoveDraft;
  /** The same for each sending of one move, so that it is fired once at most. */
  readonly key: string;
  /** With no answer it is `unconfirmed`, and `missing` once a later look finds that the turn is still open. */
  readonly stage: "underWay" | "overdue" | "unconfirmed" | "missing" | "refused";
  /** Why it failed. */
  readonly reason?: string;
}

export interface Firing {
  /** This turn's attempt, until the view shows what came of it. */
  readonly attempt?: Attempt;
  readonly isPending: boolean;
  fire(draft: MoveDraft): void;
  retry(): void;
}

/** Sends moves. An attempt ends with its turn, and not with its reply, so the next move never waits for the network. */
export function useFiring(view: GameView, game: RemoteGame): Firing {
  const [last, setLast] = useState<Attempt>();
  const attempt = last && isUndecided(view, last) ? last : undefined;

  useEffect(() => {
    if (attempt?.stage !== "underWay") return;
    const timer = setTimeout(
      () => setLast((now) => (now === attempt ? { ...now, stage: "overdue" } : now)),
      PATIENCE_MS,
    );
    return () => clearTimeout(timer);
  }, [attempt]);

  async function lookForShot(): Promise<void> {
    if (attempt?.stage !== "unconfirmed") return;
    // If this look fails too, the doubt stands until the connection is back.
    const fresh = await game.view().catch(() => undefined);
    if (fresh && isUndecided(fresh, attempt))
      setLast((now) => (now === attempt ? { ...now, stage: "missing" } : now));
  }
  useEffect(() => void lookForShot(), [attempt]);
  useRecovery(() => void lookForShot());

  function send(draft: MoveDraft, key: string): void {
    setLast({ draft, key, stage: "underWay" });
    game.fire(draft.toMove(), key).catch((error: Error) => {
      const kind = kindOfError(error);
      // The turn has passed, and the next view tells why.
      if (kind === "untimely") return;
      const stage = kind === "illegal" ? "refused" : "unconfirmed";
      setLast((now) => (now?.key === key ? { draft, key, stage, reason: error.message } : now));
    });
  }

  return {
    attempt,
    isPending: attempt?.stage === "underWay" || attempt?.stage === "overdue",
    fire: (draft) => send(draft, newIdempotencyKey()),
    retry: () => attempt && send(attempt.draft, attempt.key),
  };
}

/** A move is void once its turn has passed, or its target is out. */
function isUndecided({ players, turnNumber, status }: GameView, { draft }: Attempt): boolean {
  const isTargetAfloat = players.some(({ id, afloat }) => id === draft.target.id && afloat);
  return status === "playing" && turnNumber === draft.view.turnNumber && isTargetAfloat;
}
