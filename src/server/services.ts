import type { ObjectStore } from "../storage/object-store.ts";
import { ClubGames } from "./clubs/club-games.ts";
import { ClubService } from "./clubs/club-service.ts";
import type { DamagedRecordError } from "./damaged-record-error.ts";
import { GameService, type GameServiceOptions } from "./games/game-service.ts";
import { SECURE_RANDOM } from "./games/secure-random.ts";
import { workHere } from "./heavy-work.ts";

/** What the API's routes call: the service of games, and that of the clubs in the same store. */
export interface Services {
  readonly service: GameService;
  readonly clubs: ClubService;
}

interface ServicesOptions extends Omit<GameServiceOptions, "afterEnd"> {
  /** Hears why a club could not count a game as it ended. The move succeeds, and the club counts the game later. */
  onCountFault?(error: Error): void;
  /** Hears of a game that a club gives up as void because it is damaged. No request fails for it. */
  onDamagedGame?(error: DamagedRecordError): void;
}

/** Wires games and clubs together: a club makes its games, and a game that ends is counted in its club. */
export function createServices(store: ObjectStore, options: ServicesOptions = {}): Services {
  const { onCountFault, onDamagedGame, ...gameOptions } = options;
  const { random = SECURE_RANDOM, now = Date.now, work = workHere(random), upSince } = gameOptions;
  const service = new GameService(store, {
    ...gameOptions,
    work,
    afterEnd: (view) => clubs.count(view).catch((error) => onCountFault?.(error)),
  });
  const clubGames = new ClubGames(service.keeper, { random, now }, { work, upSince, onDamagedGame });
  const clubs: ClubService = new ClubService(store, clubGames, { now, upSince });
  return { service, clubs };
}
