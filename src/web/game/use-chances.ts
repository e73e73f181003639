import { useEffect, useState } from "preact/hooks";
import type { Hint } from "../../bots/hint.ts";
import type { GameClient } from "../../client/game-client.ts";
import { knownBoardOf } from "../../game/known-board.ts";
import { type GameView, isYourTurn, type PlayerView } from "../../game/view.ts";
import { useRecovery } from "../recovery.ts";
import { memory } from "../store/memory.ts";

export interface Chances {
  readonly isWanted: boolean;
  readonly isLoading: boolean;
  readonly hint?: Hint;
  /** Why there is no hint. */
  readonly error?: string;
  toggle(): void;
  retry(): void;
}

type Answer = Pick<Chances, "hint" | "error"> & { readonly board: string };

/** Asks once for each state of the target's board, for as long as the player wants chances shown. */
export function useChances(view: GameView, game: GameClient, target: PlayerView, isBehind: boolean): Chances {
  const [isWanted, setIsWanted] = useState(memory.wantsChances);
  const [answer, setAnswer] = useState<Answer>();
  const board = `${target.id} ${knownBoardOf(view, target.id).shots.length}`;
  const isDue = isWanted && view.settings.hints && isYourTurn(view) && !isBehind && target.afloat;
  const isLoading = isDue && answer?.board !== board;

  useEffect(() => {
    let isCurrent = true;
    if (isLoading)
      game.hint(target.id).then(
        (hint) => isCurrent && setAnswer({ board, hint }),
        ({ message }: Error) => isCurrent && setAnswer({ board, error: message }),
      );
    return () => {
      isCurrent = false;
    };
  }, [game, isLoading, target.id, board]);

  const retry = (): void => setAnswer((last) => (last?.hint ? last : undefined));
  useRecovery(retry);

  return {
    ...(isDue && !isLoading && answer),
    isWanted,
    isLoading,
    retry,
    toggle() {
      memory.keepWantsChances(!isWanted);
      setIsWanted(!isWanted);
      retry();
    },
  };
}
