import type { RemoteClub } from "../../client/remote-club.ts";
import { isInGame } from "../../club/standing.ts";
import type { GameRequest, MemberId, Standing } from "../../protocol/club-wire.ts";
import { amendClubNote } from "../store/club-notes.ts";
import type { FollowedClub } from "../store/clubs.ts";
import { noteView } from "../store/game-notes.ts";
import { memory } from "../store/memory.ts";
import type { Task } from "../store/task.ts";
import { useTask } from "../use-task.ts";
import { gameAddress } from "./addresses.ts";
import { memberOf } from "./members.tsx";

export interface Play {
  /** This browser's member. */
  readonly you?: Standing;
  /** Whether that member has an opponent already. */
  readonly isPlaying: boolean;
  /** Who waits for that member in particular, while the member is free to play. */
  readonly challengers: readonly Standing[];
  readonly task: Task;
  /** Asks for a game, against that opponent or anyone, and goes to it. */
  play(opponent?: MemberId): void;
  /** Goes to the challenger's game. If the challenge is gone, it says so and makes no new one. */
  accept(challenger: MemberId): void;
  decline(challenger: MemberId): void;
  /** Ends the member's own wait or challenge. */
  withdraw(): void;
}

export function usePlay({ remote, club, note, refresh }: FollowedClub): Play {
  const task = useTask();
  const you = club && memberOf(club, note.member?.id);
  const isPlaying = Boolean(you && isInGame(club, you));
  // A refusal shows that the view was stale, so the club is looked at again either way.
  const act = (work: () => Promise<unknown>): void => task.run(() => work().finally(refresh));
  const goToGame = (request: GameRequest): void =>
    act(async () => location.assign(await takeSeat(remote, request, you?.rating ?? undefined)));
  return {
    you,
    isPlaying,
    challengers: you && !isPlaying ? club.standings.filter(({ challenges }) => challenges === you.id) : [],
    task,
    play: (opponent) => goToGame({ opponent }),
    accept: (opponent) => goToGame({ opponent, accept: true }),
    decline: (challenger) => act(() => remote.decline(challenger)),
    withdraw: () => act(() => remote.stopWaiting()),
  };
}

/** Takes a seat, or renews a wait, and gives the game's address. The rating is kept for comparing afterwards. */
export async function takeSeat(remote: RemoteClub, request: GameRequest, rating?: number): Promise<string> {
  const { game, view } = await remote.askForGame(request);
  memory.keepSeat(game);
  noteView(view);
  amendClubNote(remote.id, { request: { game: game.id, opponent: request.opponent, rating } });
  return gameAddress(remote.id, game.id);
}
