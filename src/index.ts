// The library. Whatever is exported here keeps working in later releases.

export { ApiError } from "./api/api-error.ts";
export { BattleshipClient, type TakenSeat } from "./api/client.ts";
export type { RemoteGame } from "./api/remote-game.ts";
export type { ClientOptions } from "./api/transport.ts";
export type { NewGame } from "./api/wire.ts";
export type { Bot } from "./bots/bot.ts";
export { hiddenFleet } from "./bots/hiding.ts";
export { type Hint, hintFor } from "./bots/hint.ts";
export { BOT_LEVELS, type BotLevel } from "./bots/levels.ts";
export { BOTS, playBotTurn, seatBot } from "./bots/seat.ts";
export { movesToSink } from "./bots/trial.ts";
export type { Cell, Direction, Size } from "./engine/cell.ts";
export { type Impact, type Obstacle, Ocean, type OceanOptions } from "./engine/ocean.ts";
export { randomFleet } from "./engine/placement.ts";
export { Random } from "./engine/random.ts";
export { cellsOf, type Ship, type ShipClass } from "./engine/ship.ts";
export { WEAPONS, type Weapon } from "./engine/weapons.ts";
export type { Command, Move, Placement, PlayerId } from "./game/commands.ts";
export type { GameEvent } from "./game/events.ts";
export { Game, type GameOptions } from "./game/game.ts";
export { GameError, type GameErrorCode } from "./game/game-error.ts";
export { GAME_LIMITS } from "./game/limits.ts";
export { formatCell, type Notation, parseCell } from "./game/notation.ts";
export { PRESET_NAMES, type Preset } from "./game/presets.ts";
export { type Settings, type SettingsChoice, settingsFrom } from "./game/settings.ts";
export type { Shot } from "./game/state.ts";
export { toScenario } from "./game/to-scenario.ts";
export { type GameView, type PlayerView, targetsOf } from "./game/view.ts";
export { drawGame } from "./render/game-text.ts";
export { SCENARIO_LIMITS } from "./scenario/limits.ts";
export { type ReaderOptions, ScenarioReader } from "./scenario/reader.ts";
export { type RefusalCode, ScenarioRefusal } from "./scenario/refusal.ts";
export {
  formatResult,
  type Report,
  type ShipReport,
  type ShipStatus,
  type Totals,
} from "./scenario/report.ts";
export { type PicturedReport, pictureScenario } from "./services/picture-scenario.ts";
export { resolveScenario, type ScenarioSource } from "./services/resolve-scenario.ts";
