import type { VNode } from "preact";
import type { ClubView, Standing } from "../../protocol/club-wire.ts";
import type { FollowedClub } from "../store/clubs.ts";
import { Fold } from "./fold.tsx";
import { Alert, amendClubNote, forgetMember, linkTo, OtherDevice, PROGRAM, useTask } from "./from-page.ts";
import { agreesToStartAfresh } from "./start-afresh.ts";

const LEAVING = "Leave this club for good? Your results stay in the table, and you resign any game in play.";

interface OwnMembershipProps {
  readonly club: ClubView;
  readonly you: Standing;
  readonly followed: FollowedClub;
}

export function OwnMembership({ club, you, followed }: OwnMembershipProps): VNode {
  const { remote, refresh } = followed;
  const task = useTask();

  function leave(): void {
    if (!confirm(LEAVING)) return;
    task.run(async () => {
      await remote.remove(you.id);
      amendClubNote(remote.id, { member: undefined });
      refresh();
    });
  }

  function forget(): void {
    const question = `Forget ${you.name} on this device? ${you.name} stays in the club, and only a private link leads back.`;
    if (confirm(question)) forgetMember(remote.id);
  }

  function startAfresh(): void {
    if (agreesToStartAfresh(you)) task.run(() => remote.startAfresh(you.id).then(refresh));
  }

  const mayStartAfresh = you.bot === PROGRAM && club.open && !club.ended;
  return (
    <Fold title="Your membership">
      <OtherDevice link={linkTo(remote.id, remote.token)} />
      <div class="actions">
        {mayStartAfresh && (
          <button type="button" class="small" onClick={startAfresh}>
            Start afresh
          </button>
        )}
        <button type="button" class="small" onClick={forget}>
          Forget me on this device
        </button>
        {!club.final && (
          <button type="button" class="small" onClick={leave}>
            Leave the club
          </button>
        )}
      </div>
      <Alert>{task.error}</Alert>
    </Fold>
  );
}
