import { BattleshipClient } from "../../client/client.ts";
import { Random } from "../../engine/random.ts";
import type { PlayerId } from "../../game/commands.ts";
import type { GameEvent } from "../../game/events.ts";
import { evolve } from "../../game/evolve.ts";
import { Game } from "../../game/game.ts";
import { movesIn } from "../../game/moves.ts";
import { initialState, type Player, type Turn } from "../../game/state.ts";
import { beginTurn, passTurn } from "../../game/turns.ts";
import { type GameView, ranOutOfTime } from "../../game/view.ts";
import { describeRating } from "../club/game-report.ts";
import { explained } from "../first-contact.ts";
import { parseGameLink } from "../game-link.ts";
import { holdsOnlyPrintableText, type SavedGame } from "./saved-games.ts";

const NO_CLOCK = { random: Random.seeded("") };

/** A finished game on a server, from what any spectator may see. */
export async function fetchLinkedGame(text: string): Promise<SavedGame> {
  const link = parseGameLink(text);
  if (!link)
    throw new Error("that is no game's link; give all of it, as in http://127.0.0.1:3000/#/games/ID");
  const end = await new BattleshipClient(link.server)
    .game(link.id)
    .view()
    .catch((error: unknown) => Promise.reject(explained(error, link.server, "game")));
  if (!holdsOnlyPrintableText(end)) throw new Error("a name in that game cannot be printed");
  if (end.status !== "over") throw new Error("that game is not over, so its fleets are still secret");
  return {
    game: new Game(end.settings, { id: end.id, history: historyBehind(end), ...NO_CLOCK }),
    fault: describeRating(end),
  };
}

/** The events that lead to a finished game's view. Only the deadlines are lost. */
export function historyBehind(end: GameView): GameEvent[] {
  const state = initialState(end.settings);
  const history: GameEvent[] = [];
  const record = (event: GameEvent): void => {
    evolve(state, event);
    history.push(event);
  };
  for (const { id: player, name, bot, ships } of end.players) {
    record({ type: "joined", player, name, bot });
    record({ type: "placed", player, ships });
  }
  record(beginTurn(state, state.players[0] as Player, NO_CLOCK));

  const moves = new Map(movesIn(end.shots).map((move) => [move[0].turnNumber, move]));
  for (let turn = 1; turn <= end.turnNumber; turn++) {
    const { player: mover } = state.turn as Turn;
    const move = moves.get(turn);
    const leavers = end.players.filter(({ resigned, lapseTurn }) => resigned && lapseTurn === turn);
    const isLast = turn === end.turnNumber;
    const leaver = leavers.find(({ id }) => id === mover.id);
    const wasLate = leaver ? ranOutOfTime(leaver) : !move && !isLast;
    if (wasLate) record({ type: "timedOut", player: mover.id });
    for (const { id } of leavers) record({ type: "resigned", player: id });
    if (move) {
      const [{ target, weapon }] = move;
      record({ type: "fired", player: mover.id, target, weapon, cells: move.map(({ x, y }) => ({ x, y })) });
    }
    if (isLast) break;
    const isExtra = end.settings.extraShot && move?.some(({ result }) => result !== "miss");
    record(isExtra ? beginTurn(state, mover, NO_CLOCK, true) : passTurn(state, mover, NO_CLOCK));
  }
  record({ type: "won", player: end.winner as PlayerId });
  return history;
}
