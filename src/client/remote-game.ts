import type { Hint } from "../bots/hint.ts";
import type { BotLevel } from "../bots/levels.ts";
import type { Review } from "../bots/review/reviewed-shots.ts";
import type { Move, Placement, PlaceOptions, PlayerId } from "../game/commands.ts";
import { PROGRAM } from "../game/state.ts";
import { type GameView, playerOf } from "../game/view.ts";
import { SOCKET_HEADER, TURNS_PARAMETER } from "../protocol/push.ts";
import type { SeatReply } from "../protocol/wire.ts";
import type { GameClient, WatchOptions } from "./game-client.ts";
import { LatestView } from "./latest-view.ts";
import { type Watched, watchRemote } from "./remote-watch.ts";
import { RequestKeys } from "./request-keys.ts";
import { type Answer, type Call, headersFor, jsonIn, type Transport } from "./transport.ts";
import { queryAfter, type ViewReply, viewReplyIn } from "./view-reply.ts";

/** The Date header counts whole seconds, and takes time to arrive. */
const CLOCK_TOLERANCE_MS = 2500;

/** A seat that was just taken: the client that acts from it, and its first view. */
export interface TakenSeat {
  readonly game: RemoteGame;
  readonly view: GameView;
}

/**
 * One game on a server, from a seat or as a spectator. Its methods throw `ApiError`. An action is retried under one
 * `Idempotency-Key`, so it is done once at most. Give a key of your own to repeat it from another process.
 */
export class RemoteGame implements GameClient {
  readonly id: string;
  /** Keep it to come back to the seat. */
  readonly token: string | undefined;
  readonly #transport: Transport;
  readonly #latest = new LatestView();
  readonly #keys = new RequestKeys();
  #clockError = 0;
  #socketAddress: string | null = null;

  constructor(transport: Transport, id: string, token?: string) {
    this.#transport = transport;
    this.id = id;
    this.token = token;
  }

  /** Gives the very same object for as long as nothing has changed, which costs the server no body. */
  view(): Promise<GameView> {
    return this.#latest.track("poll", this.#poll());
  }

  /** The present view, and then a view after each change. It reconnects by itself, and misses nothing. */
  watch(options: WatchOptions = {}): AsyncIterable<GameView> {
    const query = `?game=${encodeURIComponent(this.id)}&${TURNS_PARAMETER}=true`;
    const watched: Watched = {
      latest: this.#latest,
      view: () => this.view(),
      serverTime: () => this.serverTime(),
      listen: (onNews) =>
        this.#socketAddress ? this.#transport.listen(this.#socketAddress, query, onNews) : undefined,
    };
    return watchRemote(watched, options);
  }

  /** The time by the server's clock, which is the one that deadlines go by. */
  serverTime(): number {
    return Date.now() + this.#clockError;
  }

  addBot(bot: BotLevel, idempotencyKey?: string): Promise<GameView> {
    return this.#changeOnce(
      { method: "POST", path: "/players", body: JSON.stringify({ bot }) },
      idempotencyKey,
    );
  }

  place(ships: readonly Placement[] | "random", { draft }: PlaceOptions = {}): Promise<GameView> {
    const body = JSON.stringify(ships === "random" ? { random: true, draft } : { ships, draft });
    return this.#change({ method: "PUT", path: "/fleet", body, repeatable: true });
  }

  async rename(name: string): Promise<GameView> {
    const { you } = this.#latest.reply?.view ?? (await this.view());
    return this.#change({
      method: "PATCH",
      path: `/players/${you}`,
      body: JSON.stringify({ name }),
      repeatable: true,
    });
  }

  /** After leaving, this seat's token is dead: a watch ends with `wrong_token`. */
  remove(player: PlayerId, idempotencyKey?: string): Promise<GameView> {
    return this.#changeOnce(
      { method: "DELETE", path: `/players/${encodeURIComponent(player)}` },
      idempotencyKey,
    );
  }

  setOpen(open: boolean): Promise<GameView> {
    return this.#change({ method: "PATCH", path: "", body: JSON.stringify({ open }), repeatable: true });
  }

  claimHost(idempotencyKey?: string): Promise<GameView> {
    return this.#changeOnce({ method: "POST", path: "/host" }, idempotencyKey);
  }

  /** Once the game is over: takes your seat in the next one. All who ask meet there, however often they ask. */
  async rematch(idempotencyKey?: string): Promise<TakenSeat> {
    const answer = await this.#once({ method: "POST", path: "/rematch" }, idempotencyKey, (call) =>
      this.#send(call),
    );
    return seatIn(answer, this.#transport);
  }

  start(idempotencyKey?: string): Promise<GameView> {
    return this.#changeOnce({ method: "POST", path: "/start" }, idempotencyKey);
  }

  fire(move: Move, idempotencyKey?: string): Promise<GameView> {
    return this.#changeOnce({ method: "POST", path: "/shots", body: JSON.stringify(move) }, idempotencyKey);
  }

  resign(idempotencyKey?: string): Promise<GameView> {
    return this.#changeOnce({ method: "POST", path: "/resign" }, idempotencyKey);
  }

  async hint(target?: PlayerId): Promise<Hint> {
    const query = target === undefined ? "" : `?target=${encodeURIComponent(target)}`;
    return jsonIn(await this.#send({ method: "GET", path: `/hint${query}`, repeatable: true }));
  }

  /** Once the game is over: that player's ocean and the shots at it, as a scenario file. */
  async scenarioOf(player: PlayerId): Promise<string> {
    const path = `/scenarios/${encodeURIComponent(player)}`;
    return (await this.#send({ method: "GET", path, repeatable: true })).text;
  }

  async review(player: PlayerId): Promise<Review> {
    const path = `/review/${encodeURIComponent(player)}`;
    return jsonIn(await this.#send({ method: "GET", path, repeatable: true }));
  }

  async #poll(): Promise<ViewReply> {
    const known = this.#latest.reply;
    const headers = known?.tag ? { "If-None-Match": known.tag } : undefined;
    const answer = await this.#send({ method: "GET", path: queryAfter(known), headers, repeatable: true });
    this.#socketAddress = answer.headers.get(SOCKET_HEADER);
    return known && answer.status === 304 ? known : viewReplyIn(answer, known);
  }

  #changeOnce(call: Call, ownKey?: string): Promise<GameView> {
    return this.#once(call, ownKey, (keyed) => this.#change(keyed));
  }

  /** A call that is repeated after a fault reuses its key, unless a newer view has arrived in between. */
  #once<T>(call: Call, ownKey: string | undefined, send: (call: Call) => Promise<T>): Promise<T> {
    const sendWith = (key: string): Promise<T> =>
      send({ ...call, headers: { "Idempotency-Key": key }, repeatable: true });
    if (ownKey !== undefined) return sendWith(ownKey);
    return this.#keys.send([call, this.#latest.reply?.fingerprint], sendWith);
  }

  #change(call: Call): Promise<GameView> {
    const known = this.#latest.reply;
    const answer = this.#send({ ...call, path: call.path + queryAfter(known) });
    return this.#latest.track(
      "action",
      answer.then((given) => viewReplyIn(given, known)),
    );
  }

  async #send(call: Call): Promise<Answer> {
    const answer = await this.#transport.send({
      ...call,
      path: `/games/${encodeURIComponent(this.id)}${call.path}`,
      headers: headersFor(call, this.token),
    });
    const error = Date.parse(answer.headers.get("Date") ?? "") - Date.now();
    this.#clockError = Math.abs(error) > CLOCK_TOLERANCE_MS ? error : 0;
    return answer;
  }
}

export function seatIn(answer: Answer, transport: Transport): TakenSeat {
  const { token, game } = jsonIn<SeatReply>(answer);
  const isClubProgram = game.club !== undefined && playerOf(game, game.you)?.bot === PROGRAM;
  return {
    game: new RemoteGame(isClubProgram ? transport.asProgram() : transport, game.id, token),
    view: game,
  };
}
