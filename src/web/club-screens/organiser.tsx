import type { VNode } from "preact";
import type { ClubView, MemberId, Standing } from "../../protocol/club-wire.ts";
import { Fold, unfold } from "./fold.tsx";
import {
  Alert,
  amendClubNote,
  CopyField,
  client,
  download,
  EndField,
  fileNamePart,
  linkTo,
  memberOf,
  PROGRAM,
  submittedEnd,
  useMemo,
  useState,
  useTask,
} from "./from-page.ts";
import { agreesToStartAfresh } from "./start-afresh.ts";

const FOLD_ID = "organiser";
const TITLE = "Organiser's tools";

/** The tools lie below what is projected, and this leads to them. */
export function ToOrganiser(): VNode {
  return (
    <button type="button" class="small" onClick={() => unfold(FOLD_ID)}>
      {TITLE}
    </button>
  );
}

interface OrganiserProps {
  readonly club: ClubView;
  readonly token: string;
  onChange(): void;
}

export function Organiser({ club, token, onChange }: OrganiserProps): VNode {
  const remote = useMemo(() => client.club(club.id, token), [club.id, token]);
  const task = useTask();
  const [chosen, choose] = useState<MemberId>("");
  const [issued, setIssued] = useState<{ member: MemberId; token: string }>();
  const member = memberOf(club, chosen);
  const isPresent = member !== undefined && !member.left;
  const hasToken = isPresent && (member.bot === null || member.bot === PROGRAM);

  const change = (work: () => Promise<unknown>): void => task.run(() => work().then(onChange));

  function remove({ id, name }: Standing): void {
    if (confirm(`Remove ${name}? Their games leave the table, with the wins against them.`))
      change(() => remote.remove(id));
  }

  function issueToken({ id, name }: Standing): void {
    if (!confirm(`Give ${name} a new token? The old one stops working.`)) return;
    change(async () => setIssued({ member: id, token: await remote.newToken(id) }));
  }

  function startAfresh(chosen: Standing): void {
    if (agreesToStartAfresh(chosen)) change(() => remote.startAfresh(chosen.id));
  }

  function setEnd(event: SubmitEvent): void {
    event.preventDefault();
    const endsAt = submittedEnd(new FormData(event.target as HTMLFormElement));
    if (club.ended && !confirm("The club has ended. Change its end, so that the table can change again?"))
      return;
    change(() => remote.setEnd(endsAt));
  }

  async function saveTable(): Promise<void> {
    download(`${fileNamePart(club.name) || "club"}.csv`, await remote.csv(), "text/csv");
  }

  function forget(): void {
    if (confirm("Forget the organiser's link on this device? Only a copy of that link leads back."))
      amendClubNote(club.id, { organiserToken: undefined });
  }

  function deleteClub(): void {
    if (!confirm(`Delete ${club.name}, with its table, for everyone? This cannot be undone.`)) return;
    task.run(async () => {
      await remote.delete();
      amendClubNote(club.id, { member: undefined, organiserToken: undefined });
      location.hash = "#/";
    });
  }

  return (
    <Fold id={FOLD_ID} title={TITLE}>
      <CopyField label="Organiser's link" text={linkTo(club.id, token)} isSecret />
      <p class="note">Keep a copy, since it cannot be replaced. Whoever has it can delete the club.</p>
      <label class="field">
        Member
        <select value={member?.id ?? ""} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          <option value="">Choose one</option>
          {club.standings
            .toSorted((one, other) => one.name.localeCompare(other.name))
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </select>
      </label>
      <div class="actions">
        <button type="button" class="small" disabled={!hasToken} onClick={() => member && issueToken(member)}>
          Give a new token
        </button>
        <button
          type="button"
          class="small"
          disabled={!isPresent}
          onClick={() => member && startAfresh(member)}
        >
          Start afresh
        </button>
        <button type="button" class="small" disabled={!member} onClick={() => member && remove(member)}>
          Remove
        </button>
      </div>
      <div aria-live="polite">
        {member && issued?.member === member.id && (
          <CopyField
            label={`New private link for ${member.name}`}
            text={linkTo(club.id, issued.token)}
            isSecret
          />
        )}
      </div>
      <form class="set-end" onSubmit={setEnd}>
        <EndField key={club.endsAt} endsAt={club.endsAt} />
        <button type="submit" class="small">
          Set the end
        </button>
      </form>
      <div class="actions">
        <button type="button" class="small" onClick={() => change(() => remote.setOpen(!club.open))}>
          {club.open ? "Close to new members" : "Open to new members"}
        </button>
        <button type="button" class="small" onClick={() => task.run(saveTable)}>
          Download CSV
        </button>
        <button type="button" class="small" onClick={forget}>
          Forget the organiser's link on this device
        </button>
        <button type="button" class="small" onClick={deleteClub}>
          Delete the club
        </button>
      </div>
      <Alert>{task.error}</Alert>
    </Fold>
  );
}
