import { GameError, type GameErrorCode } from "../game/game-error.ts";
import { MatchError, type MatchErrorCode } from "../services/match-error.ts";
import { ApiError } from "./api-error.ts";

export const STATUSES: Readonly<Record<GameErrorCode | MatchErrorCode, number>> = {
  bad_cell: 400,
  bad_name: 400,
  wrong_token: 401,
  not_host: 403,
  hints_off: 403,
  unknown_game: 404,
  unknown_player: 404,
  already_started: 409,
  not_started: 409,
  game_over: 409,
  not_over: 409,
  game_full: 409,
  too_few_players: 409,
  not_your_turn: 409,
  stale_turn: 409,
  out_of_game: 409,
  bad_settings: 422,
  fleet_does_not_fit: 422,
  bad_fleet: 422,
  bad_target: 422,
  unknown_weapon: 422,
  out_of_ammo: 422,
  wrong_shot_count: 422,
  off_board: 422,
  repeated_shot: 422,
  idempotency_key_reused: 422,
  busy: 503,
};

/** What to tell the caller; undefined where the error is the server's own. */
export function refusalFor(error: Error): ApiError | undefined {
  if (error instanceof GameError || error instanceof MatchError)
    return new ApiError(STATUSES[error.code], error);
  return error instanceof ApiError ? error : undefined;
}
