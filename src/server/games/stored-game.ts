import type { ChanceAndClock, PlayerId } from "../../game/commands.ts";
import { describeSeatEnd } from "../../game/departures.ts";
import { Game } from "../../game/game.ts";
import { amended } from "../../game/shot-history.ts";
import { PROGRAM } from "../../game/state.ts";
import { type GameView, playerOf } from "../../game/view.ts";
import type { Newcomer } from "../../protocol/wire.ts";
import { digest, shortDigest } from "../../system/digest.ts";
import { DamagedRecordError } from "../damaged-record-error.ts";
import { apiError } from "../refusals.ts";
import { FORMAT, type GameRecord, type Receipt, readRecord } from "./game-record.ts";
import { Receipts } from "./receipts.ts";
import { withRestartedClocks } from "./restarted-clocks.ts";

/** A token can be replaced any number of times, so the oldest are forgotten. */
const REPLACED_TOKENS_KEPT = 20;

/** A game as it is stored: with who may play which seat, and which requests are done. */
export class StoredGame {
  readonly game: Game;
  readonly receipts: Receipts;
  /** The id of the game that this one follows, if that is known. */
  rematchOf: string | undefined;
  /** In milliseconds since 1970, if it is known. */
  endedAt: number | undefined;
  #seats: Readonly<Record<string, PlayerId>>;
  #replacements: GameRecord["replacements"];
  #replacedTokens: GameRecord["replacedTokens"];

  constructor(game: Game, seats: Record<string, PlayerId> = {}, receipts: readonly Receipt[] = []) {
    this.game = game;
    this.#seats = seats;
    this.receipts = new Receipts(receipts);
  }

  /** Opens the text that is stored under a key, or throws `DamagedRecordError`. */
  static parse(key: string, text: string, chanceAndClock: ChanceAndClock, upSince?: number): StoredGame {
    const record = readRecord(key, text);
    const { id, settings, seats, receipts } = record;
    const events = upSince === undefined ? record.events : withRestartedClocks(record, upSince);
    const hasJoined = (seated: PlayerId): boolean =>
      events.some(({ type, player }) => type === "joined" && player === seated);
    if (!Object.values(seats).every(hasJoined))
      throw new DamagedRecordError("game", key, "it has a seat for a player who never joined");
    try {
      const game = new Game(settings, { id, history: events, ...chanceAndClock });
      const stored = new StoredGame(game, seats, receipts);
      stored.#replacements = record.replacements;
      stored.#replacedTokens = record.replacedTokens;
      stored.rematchOf = record.rematchOf;
      stored.endedAt = record.endedAt;
      return stored;
    } catch {
      // The rules' own message may say where a ship lies.
      throw new DamagedRecordError("game", key, "its events do not replay");
    }
  }

  print(): string {
    const { id, settings, events } = this.game;
    const [seats, replacements, receipts] = [this.#seats, this.#replacements, this.receipts.list()];
    return JSON.stringify({
      format: FORMAT,
      id,
      settings,
      seats,
      replacements,
      replacedTokens: this.#replacedTokens,
      rematchOf: this.rematchOf,
      endedAt: this.endedAt,
      receipts,
      events,
    } satisfies GameRecord);
  }

  /** The id of the game that may follow this one. All who ask get the same, and nobody can guess it. */
  get rematchId(): string {
    return shortDigest(["rematch", this.game.id, this.#seats]);
  }

  seat({ name, program }: Newcomer, token: string, order?: number): PlayerId {
    const player = this.game.join(name, program ? PROGRAM : undefined, order);
    this.handOver(player, token);
    return player;
  }

  /**
   * Makes this token the only one that holds the player's seat. `replacements` numbers a club member's tokens, so that
   * a slow request with a token that has since been replaced cannot take the seat back.
   */
  handOver(player: PlayerId, token: string, replacements = 0): void {
    if (this.#seats[digest(token)] === player || replacements < (this.#replacements?.[player] ?? 0)) return;
    if (replacements > 0) this.#replacements = { ...this.#replacements, [player]: replacements };
    const replaced = Object.keys(this.#seats).find((held) => this.#seats[held] === player);
    if (replaced)
      this.#replacedTokens = [...(this.#replacedTokens ?? []), replaced].slice(-REPLACED_TOKENS_KEPT);
    const others = Object.entries(this.#seats).filter(([, seated]) => seated !== player);
    this.#seats = { ...Object.fromEntries(others), [digest(token)]: player };
  }

  /** Gives a function that tells whether there is anything to save since this call. */
  watchForChange(): () => boolean {
    const [lastEvent, seats] = [this.game.events.at(-1), this.#seats];
    return () => this.game.events.at(-1) !== lastEvent || this.#seats !== seats;
  }

  /** The token that a secret stands for. It is always the same, until its seat is freed. */
  tokenFrom(secret: string): string {
    for (let generation = 0; ; generation++) {
      const token = shortDigest(["token", this.game.id, secret, generation]);
      if (!this.#seats[digest(token)] || this.isSeated(token)) return token;
    }
  }

  isSeated(token: string): boolean {
    return playerOf(this.game.view(), this.#seats[digest(token)] ?? null) !== undefined;
  }

  /** What the token's holder may know; without one, a spectator. */
  viewFor(token?: string): GameView {
    const view = this.game.view(token === undefined ? null : this.playerWith(token));
    return this.endedAt === undefined
      ? view
      : amended(view, { endedAt: new Date(this.endedAt).toISOString() });
  }

  playerWith(token: string): PlayerId {
    const player = this.#seats[digest(token)];
    if (player && this.isSeated(token)) return player;
    if (player) {
      const reason = this.game.departureOf(player);
      throw apiError("wrong_token", `${describeSeatEnd(reason)} Join again to play.`, reason);
    }
    if (this.#replacedTokens?.includes(digest(token)))
      throw apiError("wrong_token", describeSeatEnd("replaced"), "replaced");
    throw apiError("wrong_token", "This token has no seat in the game. Use the one you got on joining.");
  }
}
