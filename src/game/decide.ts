import { checkPlacing, concede, refuseInClub, seatMember, setRating } from "./club-lobby.ts";
import type { ChanceAndClock, Command } from "./commands.ts";
import type { GameEvent } from "./events.ts";
import { checkHostClaim, claimHost } from "./hosting.ts";
import { join, place, remove, rename, setOpen, start } from "./lobby.ts";
import { fire } from "./shooting.ts";
import { type GameState, playerIn } from "./state.ts";
import { checkClock, joinRematch, resign } from "./turns.ts";

/** The rules: what a command makes happen, or a `GameError`. It changes nothing itself. */
export function decide(state: GameState, command: Command, chanceAndClock: ChanceAndClock): GameEvent[] {
  refuseInClub(state, command.type);
  switch (command.type) {
    case "join":
      return [join(state, command.name, command.bot ?? null, command.order)];
    case "seatMember":
      return seatMember(state, command, chanceAndClock);
    case "setRating":
      return setRating(state, command.rating);
    case "concede":
      return concede(state, playerIn(state, command.player), command.reason, chanceAndClock);
    case "place":
      return place(state, playerIn(state, command.player), command, chanceAndClock);
    case "rename":
      return rename(state, playerIn(state, command.player), command.name);
    case "remove":
      return remove(state, playerIn(state, command.player), playerIn(state, command.leaver));
    case "setOpen":
      return setOpen(state, playerIn(state, command.player), command.open);
    case "claimHost":
      return claimHost(state, playerIn(state, command.player), chanceAndClock);
    case "joinRematch":
      return joinRematch(state, playerIn(state, command.player), command.game);
    case "start":
      return start(state, playerIn(state, command.player), chanceAndClock);
    case "fire":
      return fire(state, playerIn(state, command.player), command, chanceAndClock);
    case "resign":
      return resign(state, playerIn(state, command.player), chanceAndClock);
    case "checkClock":
      if (state.startsBy !== null) return checkPlacing(state, state.startsBy, chanceAndClock);
      return state.hostClaim ? checkHostClaim(state, chanceAndClock) : checkClock(state, chanceAndClock);
  }
}
