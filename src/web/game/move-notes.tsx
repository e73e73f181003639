import type { VNode } from "preact";
import { Alert } from "../parts.tsx";
import { listAims } from "../words.ts";
import type { Chances } from "./use-chances.ts";
import type { Attempt } from "./use-firing.ts";
import type { NextMove } from "./use-move.ts";

/** Why the move or its chances are delayed, with a button to try again. */
export function MoveNotes({ move, chances }: { move: NextMove; chances: Chances }): VNode {
  const { draft, firing } = move;
  const { attempt } = firing;
  const mayRetry = attempt && attempt.stage !== "underWay" && attempt.stage !== "refused";
  return (
    <>
      <p class="remark" role="status">
        {move.remark}
      </p>
      <div class="snag">
        <Alert>{attempt && describeAttempt(attempt)}</Alert>
        {mayRetry && (
          <button type="button" class="small" onClick={firing.retry}>
            Try again
          </button>
        )}
      </div>
      <div class="snag">
        <Alert>{chances.error && `The chances cannot be shown. ${chances.error}`}</Alert>
        {chances.error && (
          <button type="button" class="small" onClick={chances.retry}>
            Ask again
          </button>
        )}
      </div>
      {draft?.isComplete && draft.aims.length > 0 && (
        <button type="button" class="primary" onClick={move.confirm}>
          Fire the {draft.weapon.name} at {listAims(draft)}
        </button>
      )}
    </>
  );
}

function describeAttempt({ draft, stage, reason = "" }: Attempt): string {
  const shot = `Your shot at ${listAims(draft)}`;
  return {
    underWay: "",
    overdue: `${shot} has had no answer yet. Trying again cannot fire it twice.`,
    unconfirmed: `${shot} may or may not have landed. ${reason}`,
    missing: `${shot} has not landed so far. Try again or aim elsewhere: only one move can count.`,
    refused: `${shot} was refused. ${reason}`,
  }[stage];
}
