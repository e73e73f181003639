import type { Context } from "hono";
import { historyOf, withoutFirstShots } from "../game/shot-history.ts";
import type { GameView } from "../game/view.ts";
import { grouped } from "../text/counts.ts";
import { shotsKnownTo } from "./caller.ts";
import { type EncodedBody, encode, send } from "./media-types.ts";
import { apiError } from "./refusals.ts";

/** What the runtime that hosts the app can pass as the second argument of `fetch`. */
interface HostLimits {
  /** The largest body that it can deliver, as a JSON string of the text or of the compressed bytes' base64. */
  readonly replyBytes?: number;
}

interface ViewReply {
  readonly token?: string;
  readonly game: GameView;
}

const HOW_TO_ASK = "Send Accept-Encoding: gzip, or add ?after=N to leave out the first N shots.";

/** Replies with a view, less the shots that the caller has. */
export function sendView(context: Context, reply: ViewReply, status: 200 | 201 = 200): Response {
  const encodeAfter = (skipped: number, extra?: object): EncodedBody =>
    encode(context, JSON.stringify({ ...reply, game: withoutFirstShots(reply.game, skipped), ...extra }));
  const body = encodeAfter(shotsKnownTo(context));
  if (fits(body, context.env)) return send(context, "application/json", body, status);

  const { count } = historyOf(reply.game);
  const reason = `This game's ${grouped(count)} shots do not fit in one reply.`;
  if (["GET", "HEAD"].includes(context.req.method))
    throw apiError("result_too_large", `${reason} ${HOW_TO_ASK}`);
  // The change is saved by now, so an error would wrongly say that the request had failed.
  const warning = `${reason} The request was carried out, and they are left out. ${HOW_TO_ASK}`;
  context.header("Battleship-Warning", warning);
  return send(context, "application/json", encodeAfter(count, { warning }), status);
}

function fits(body: EncodedBody, { replyBytes }: HostLimits = {}): boolean {
  if (replyBytes === undefined) return true;
  if (typeof body !== "string") return 4 * Math.ceil(body.length / 3) <= replyBytes;
  // No character of JSON takes more than three bytes, escaped or not, so most replies need no measuring.
  return 3 * body.length < replyBytes || Buffer.byteLength(JSON.stringify(body)) <= replyBytes;
}
