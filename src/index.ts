// The library. The names that the manual shows keep working in later releases.

export type { AsyncBot, Bot } from "./bots/bot.ts";
export { BOTS, playBotTurn, seatBot } from "./bots/built-in.ts";
export { type Hint, hintFor } from "./bots/hint.ts";
export { BOT_LEVELS, type BotLevel } from "./bots/levels.ts";
export type { RatedCell } from "./bots/review/outlook.ts";
export type { Reason } from "./bots/review/reasons.ts";
export { reviewOf } from "./bots/review/review.ts";
export type { Review, ReviewedShot } from "./bots/review/reviewed-shots.ts";
export { bucketFetch, bucketRerun, bucketStatus, bucketTable } from "./bucket/bucket.ts";
export type {
  BucketFetch,
  BucketFetchOptions,
  BucketOptions,
  BucketProgress,
  BucketRerun,
  BucketRerunOptions,
  BucketStatus,
  BucketStatusOptions,
  BucketTableOptions,
  KeyFailure,
  ResultRow,
  UploadState,
  UploadStatus,
} from "./bucket/types.ts";
export { playAsBot } from "./client/bot-player.ts";
export { BattleshipClient } from "./client/client.ts";
export { type ClubLink, formatClubLink, parseClubLink } from "./client/club-link.ts";
export type { GameClient, WatchOptions } from "./client/game-client.ts";
export { LocalGame } from "./client/local-game.ts";
export type { FoundedClub, JoinedClub, RemoteClub } from "./client/remote-club.ts";
export type { RemoteGame, TakenSeat } from "./client/remote-game.ts";
export type { ClientOptions } from "./client/transport.ts";
export type { Cell, Direction, Size } from "./engine/cell.ts";
export { randomFleet } from "./engine/placement.ts";
export { Random } from "./engine/random.ts";
export { cellsOf, type Ship, type ShipClass } from "./engine/ship.ts";
export { WEAPONS, type Weapon } from "./engine/weapons.ts";
export type { GameRating } from "./game/club-rating.ts";
export type { Command, Move, Placement, PlaceOptions, PlayerId } from "./game/commands.ts";
export type { Departure, Withdrawal } from "./game/departures.ts";
export { drawGame } from "./game/drawing/game-text.ts";
export type { GameEvent } from "./game/events.ts";
export { Game, type GameOptions } from "./game/game.ts";
export { GameError, type GameErrorCode } from "./game/game-error.ts";
export { GAME_LIMITS } from "./game/limits.ts";
export { MoveDraft } from "./game/move-draft.ts";
export { formatCell, type Notation, parseCell } from "./game/notation.ts";
export { PRESET_NAMES, type Preset } from "./game/presets.ts";
export { type Settings, type SettingsChoice, settingsFrom } from "./game/settings.ts";
export type { Rematch, Shot } from "./game/state.ts";
export { toScenario } from "./game/to-scenario.ts";
export { type GameView, type PlayerView, targetsOf } from "./game/view.ts";
export { ApiError, type ApiProblem } from "./protocol/api-error.ts";
export type {
  ClubGamesQuery,
  ClubGamesReply,
  ClubReply,
  ClubRole,
  ClubView,
  GameRequest,
  MemberId,
  NewClub,
  PairScore,
  RecentGame,
  Standing,
} from "./protocol/club-wire.ts";
export type { Newcomer, NewGame } from "./protocol/wire.ts";
export { pictureScenario } from "./resolver/picture-scenario.ts";
export { resolveScenario, type ScenarioSource } from "./resolver/resolve-scenario.ts";
export type { Answer } from "./scenario/answer.ts";
export { SCENARIO_LIMITS } from "./scenario/limits.ts";
export type { PicturedReport } from "./scenario/pictured-report.ts";
export type { ReaderOptions } from "./scenario/reader/options.ts";
export { ScenarioReader } from "./scenario/reader/reader.ts";
export { type Problem, type RefusalCode, ScenarioRefusal } from "./scenario/refusal.ts";
export {
  formatResult,
  type Report,
  type ShipReport,
  type ShipStatus,
  type Totals,
} from "./scenario/report.ts";
export {
  type Submission,
  SubmitError,
  type SubmitErrorCode,
  type SubmitFilesProgress,
  type SubmitFilesRequest,
  type SubmitRequest,
  type SubmitTarget,
  type SubmittedFile,
} from "./submit/submission.ts";
export { submitFiles } from "./submit/submit-files.ts";
export { submitScenario } from "./submit/submit-scenario.ts";
