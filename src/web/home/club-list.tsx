import type { VNode } from "preact";
import { clubAddress } from "../club/addresses.ts";
import type { NotedClub } from "../store/club-notes.ts";

export function ClubList({ clubs }: { clubs: readonly NotedClub[] }): VNode {
  return (
    <section class="my-games" aria-labelledby="my-clubs">
      <h2 id="my-clubs">Your clubs</h2>
      <ul>
        {clubs.map(({ id, name, member, organiserToken }) => (
          <li key={id}>
            <a href={clubAddress(id)}>
              <strong>
                <bdi>{name}</bdi>
              </strong>
              <span>{[organiserToken && "Organiser", member && "Member"].filter(Boolean).join(" · ")}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
