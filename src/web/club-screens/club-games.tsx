import type { VNode } from "preact";
import type { ClubGamesQuery, ClubGamesReply, MemberId } from "../../protocol/club-wire.ts";
import { ResultRow } from "./activity.tsx";
import {
  Alert,
  BackToClub,
  Challenges,
  client,
  clubAt,
  Name,
  Title,
  useChallengeInTitle,
  useEffect,
  usePlay,
  useState,
  useTask,
} from "./from-page.ts";

interface ClubGamesProps {
  readonly clubId: string;
  readonly member: MemberId;
  readonly opponent?: MemberId;
}

/** The games that count for a member, or between two, latest first. */
export function ClubGames({ clubId, member, opponent }: ClubGamesProps): VNode {
  const followed = clubAt(clubId);
  const { club, error } = followed;
  const playing = usePlay(followed);
  const [listing, setListing] = useState<ClubGamesReply>();
  const task = useTask();
  useChallengeInTitle(playing);

  const loadMore = (): void =>
    task.run(async () => {
      const { games, next } = await gamesFor(clubId, {
        member,
        opponent,
        before: listing?.next ?? undefined,
      });
      setListing({ games: [...(listing?.games ?? []), ...games], next });
    });
  useEffect(loadMore, []);

  const hasMore = listing ? listing.next !== null : !task.isBusy;
  return (
    <section class="card club-games">
      {club && (
        <Title>
          Games of <Name club={club} id={member} />
          {opponent && (
            <>
              {" "}
              against <Name club={club} id={opponent} />
            </>
          )}
        </Title>
      )}
      <BackToClub id={clubId} />
      <Challenges {...playing} />
      {club && listing && (
        <ul class="activity" aria-label="Games">
          {listing.games.map((game) => (
            <ResultRow key={game.id} club={club} game={game} />
          ))}
        </ul>
      )}
      {listing?.games.length === 0 && <p class="note">There is no game to list.</p>}
      {task.isBusy && !listing && <p class="note">Loading the games…</p>}
      <Alert>{task.error || playing.task.error || error?.message}</Alert>
      {club && hasMore && (
        <div class="actions">
          <button type="button" onClick={loadMore}>
            {listing ? "Show earlier games" : "Try again"}
          </button>
        </div>
      )}
    </section>
  );
}

/** A reply may hold no games although earlier ones exist, so this asks on until it has some. */
async function gamesFor(clubId: string, query: ClubGamesQuery): Promise<ClubGamesReply> {
  const reply = await client.club(clubId).games(query);
  if (reply.games.length > 0 || reply.next === null) return reply;
  return gamesFor(clubId, { ...query, before: reply.next });
}
