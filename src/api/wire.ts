import type { BotLevel } from "../bots/levels.ts";
import type { SettingsChoice } from "../game/settings.ts";
import type { GameView } from "../game/view.ts";

export interface NewGame extends SettingsChoice {
  /** The host's. */
  readonly name: string;
  readonly bots?: readonly BotLevel[];
}

export interface GameReply {
  readonly game: GameView;
}

export interface SeatReply extends GameReply {
  /** The secret that holds the seat. It is told only once. */
  readonly token: string;
}
