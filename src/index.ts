// The library. Whatever is exported here keeps working in later releases.

export type { Cell, Direction, Size } from "./engine/cell.ts";
export { type Impact, type Obstacle, Ocean, type OceanOptions } from "./engine/ocean.ts";
export { cellsOf, type Ship, type ShipClass } from "./engine/ship.ts";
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
export { resolveScenario, type ScenarioSource } from "./services/resolve-scenario.ts";
