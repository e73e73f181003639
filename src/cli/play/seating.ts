import type { BattleshipClient } from "../../client/client.ts";
import { kindOfError } from "../../client/game-client.ts";
import type { RemoteGame } from "../../client/remote-game.ts";
import { newIdempotencyKey } from "../../client/transport.ts";
import { GameError } from "../../game/game-error.ts";
import { named } from "../../game/names.ts";
import { nameOf } from "../../game/narrator.ts";
import { ApiError } from "../../protocol/api-error.ts";
import { printable } from "../../text/printable.ts";
import type { Terminal } from "../terminal.ts";
import type { OwnBot } from "./own-bot.ts";
import { isVacant, type SavedSeat, type SavedSeats } from "./saved-seats.ts";
import { send } from "./table.ts";

/** Someone who wants a seat on a server: a person, or a bot that this command runs. */
export interface Applicant {
  readonly client: BattleshipClient;
  readonly seats: SavedSeats;
  readonly name: string;
  /** A name that was given with `--name` may take a seat over from another terminal. */
  readonly isNamed?: boolean;
  readonly bot?: OwnBot;
}

/** Whether the server says that a seat has been freed. */
export function isSeatGone(error: unknown): error is ApiError & { readonly code: "wrong_token" } {
  return error instanceof ApiError && error.code === "wrong_token";
}

/** A seat that this terminal holds, for a person or a bot. Its file follows every change. */
export class HeldSeat {
  readonly bot: OwnBot | undefined;
  saved: SavedSeat;
  game: RemoteGame;
  readonly #holder: Applicant;

  private constructor(holder: Applicant, saved: SavedSeat) {
    this.#holder = holder;
    this.bot = holder.bot;
    this.saved = saved;
    this.game = holder.client.game(saved.id, saved.token);
  }

  static async hold(holder: Applicant, saved: SavedSeat): Promise<HeldSeat> {
    await holder.seats.save(saved, true);
    return new HeldSeat(holder, saved);
  }

  update(change: Partial<Omit<SavedSeat, "id" | "token">>): Promise<void> {
    this.saved = { ...this.saved, ...change };
    return this.#holder.seats.save(this.saved, true);
  }

  /** Keeps the seat's file for the next terminal, or forgets it. */
  release(isKept: boolean): Promise<void> {
    const { seats } = this.#holder;
    return isKept ? seats.save(this.saved, false) : seats.forget(this.saved);
  }

  /** Exchanges this seat for one in the rematch, if that has one to give. */
  async rematch(terminal: Terminal, tableSize: number): Promise<HeldSeat | undefined> {
    const reply = await send(terminal, () => this.game.rematch()).catch((error: unknown) => {
      if (!(error instanceof ApiError || error instanceof GameError)) throw error;
      terminal.say(isSeatGone(error) ? "Your seat in the rematch has been freed." : printable(error.message));
    });
    if (!reply) return undefined;
    const { game, view } = reply;
    const seat = { id: game.id, token: game.token as string, name: nameOf(view, view.you), tableSize };
    // The old seat is the only way to find the new one, so it is forgotten only after the new one is saved.
    const next = await HeldSeat.hold(this.#holder, { ...seat, joinedAs: this.saved.joinedAs });
    await this.release(false);
    return next;
  }
}

/** The seat that the applicant left in that game, or else a new one. Undefined where none is free. */
export async function findSeat(applicant: Applicant, id: string): Promise<HeldSeat | undefined> {
  const saved = await applicant.seats.seatsIn(id);
  const vacant = saved.filter(isVacant);
  let seat = seatToResume(applicant, saved, vacant) ?? (await join(applicant, id));
  // A bot that is too late to join takes any seat that a bot left, since its file may have been renamed.
  if (!seat && applicant.bot) seat = vacant[0];
  return seat && HeldSeat.hold(applicant, seat);
}

function seatToResume(
  { name, isNamed, bot }: Applicant,
  saved: readonly SavedSeat[],
  vacant: readonly SavedSeat[],
): SavedSeat | undefined {
  const own = vacant.find((seat) => (seat.joinedAs ?? seat.name).toLowerCase() === name.trim().toLowerCase());
  if (isNamed) return named(saved, name) ?? own;
  return bot ? own : vacant[0];
}

/** The request is saved first, so that one whose reply was lost is repeated, and gives the same seat. */
async function join(applicant: Applicant, id: string): Promise<SavedSeat | undefined> {
  const { client, seats, name, bot } = applicant;
  const unanswered = (await seats.requestsFor(id)).filter(isVacant);
  // Even a request under another name is repeated, or its seat would stay empty.
  const earlier = named(unanswered, name) ?? unanswered[0];
  const request = earlier ?? { id, name, key: newIdempotencyKey() };
  await seats.save(request, true);
  try {
    const { game } = await client.joinGame(id, { name: request.name, program: bot && true }, request.key);
    const seat = { id, token: game.token as string, name: request.name, joinedAs: name.trim() };
    await seats.save(seat, true);
    await seats.forget(request);
    return seat;
  } catch (error) {
    const isRefused = error instanceof ApiError && error.status >= 400 && !error.isTemporary;
    await (isRefused ? seats.forget(request) : seats.save(request, false));
    if (earlier && isSeatGone(error)) return join(applicant, id);
    if (kindOfError(error) === "untimely") return undefined;
    throw error;
  }
}
