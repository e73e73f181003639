import type { VNode } from "preact";
import { useTabTitle } from "../use-tab-title.ts";
import type { Play } from "./use-play.ts";

/** Always in the page, so that a challenge is announced when it comes. */
export function Challenges({ challengers, accept, decline }: Play): VNode {
  return (
    <div class="challenges" aria-live="polite">
      {challengers.map(({ id, name }) => (
        <div key={id} class="notice">
          <p>
            <bdi>{name}</bdi> challenges you.
          </p>
          <button type="button" class="primary" aria-label={`Accept: ${name}`} onClick={() => accept(id)}>
            Accept
          </button>
          <button type="button" aria-label={`Decline: ${name}`} onClick={() => decline(id)}>
            Decline
          </button>
        </div>
      ))}
    </div>
  );
}

/** Calls a member back to a hidden tab. */
export function useChallengeInTitle({ challengers }: Play): void {
  useTabTitle(challengers.length > 0 ? "You are challenged" : undefined);
}
