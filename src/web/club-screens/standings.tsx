import type { VNode } from "preact";
import type { ClubView, MemberId, Standing } from "../../protocol/club-wire.ts";
import { canBeChallenged, counted, Fragment, gamesAddress, isAway, kindOf } from "./from-page.ts";

/** The members' average rating. */
const CENTRE = 1500;
/** The scale's ends are multiples of this, so that it seldom moves. */
const SCALE_STEP = 100;

interface Scale {
  readonly low: number;
  readonly high: number;
}

export interface TableProps {
  readonly club: ClubView;
  /** The members to show. */
  readonly rows: readonly Standing[];
  readonly you?: MemberId;
}

interface StandingsProps extends TableProps {
  /** The members whom the intervals' scale must hold, so that two columns can be compared. */
  readonly scaledTo: readonly Standing[];
  /** Only for a member who is free to play. */
  onChallenge?(opponent: MemberId): void;
}

export function Standings({ club, rows, scaledTo, you, onChallenge }: StandingsProps): VNode {
  const scale = scaleFor(scaledTo);
  const firstProvisional = rows.find(({ place }) => place === null);
  return (
    <table class="standings" aria-labelledby="standings">
      <thead>
        <tr>
          <th class="place" aria-label="Place">
            #
          </th>
          <th class="member">Member</th>
          <th>Rating</th>
          <th class="range">
            <div class="scale">
              <span aria-hidden="true">{scale.low}</span>
              <div>
                95% <span>interval</span>
              </div>
              <span aria-hidden="true">{scale.high}</span>
            </div>
          </th>
          <th>Won</th>
          {onChallenge && <th class="unseen">Play</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((member) => (
          <Fragment key={member.id}>
            {member === firstProvisional && (
              <tr class="provisional">
                <td colSpan={onChallenge ? 6 : 5}>Provisional: too few games for a place</td>
              </tr>
            )}
            <tr class={member.id === you ? "you" : undefined}>
              <td class="place">{member.place}</td>
              <th scope="row" class="member">
                <a href={gamesAddress(club.id, member.id)}>
                  <bdi>{member.name}</bdi>
                </a>{" "}
                <small>{remarksOn(club, member, you)}</small>
              </th>
              <td class="rating">{member.rating === null ? "–" : Math.round(member.rating)}</td>
              <td class="range">
                <Interval member={member} scale={scale} />
              </td>
              <td class="record">
                {member.wins} <small>of {member.games}</small>
              </td>
              {onChallenge && (
                <td class="challenge">
                  {member.id !== you && canBeChallenged(club, member) && (
                    <button
                      type="button"
                      class="small"
                      aria-label={`Challenge ${member.name}`}
                      onClick={() => onChallenge(member.id)}
                    >
                      Challenge
                    </button>
                  )}
                </td>
              )}
            </tr>
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

function remarksOn(club: ClubView, member: Standing, you?: MemberId): string {
  const forfeits = member.forfeits > 0 && counted(member.forfeits, "forfeit");
  const version = member.version > 1 && `version\u00a0${member.version}`;
  const remarks = [member.id === you && "you", kindOf(member), version, absenceOf(club, member), forfeits];
  return remarks.filter(Boolean).join(" · ");
}

function absenceOf(club: ClubView, member: Standing): string | undefined {
  if (member.left) return "left";
  // Every program stops once the club has ended.
  return !club.ended && isAway(club, member, Date.now()) ? "away" : undefined;
}

function scaleFor(rows: readonly Standing[]): Scale {
  const ends = [CENTRE - SCALE_STEP, CENTRE + SCALE_STEP, ...rows.flatMap(({ interval }) => interval ?? [])];
  return {
    low: SCALE_STEP * Math.floor(Math.min(...ends) / SCALE_STEP),
    high: SCALE_STEP * Math.ceil(Math.max(...ends) / SCALE_STEP),
  };
}

function Interval({ member: { rating, interval }, scale }: { member: Standing; scale: Scale }): VNode {
  if (rating === null || interval === null) return <small>No games yet</small>;
  const at = (value: number): string => `${(100 * (value - scale.low)) / (scale.high - scale.low)}%`;
  const [low, high] = interval;
  return (
    <svg class="interval" role="img">
      <title>{`${Math.round(low)} to ${Math.round(high)}`}</title>
      <line class="span" x1={at(low)} x2={at(high)} y1="50%" y2="50%" />
      <line class="centre" x1={at(CENTRE)} x2={at(CENTRE)} y2="100%" />
      <circle cx={at(rating)} cy="50%" r="6" />
    </svg>
  );
}
