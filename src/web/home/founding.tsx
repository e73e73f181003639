import type { VNode } from "preact";
import { GAME_LIMITS } from "../../game/limits.ts";
import { PRESET_NAMES, type Preset } from "../../game/presets.ts";
import { CLUB_LIMITS } from "../../protocol/club-wire.ts";
import { clubAddress } from "../club/addresses.ts";
import { EndField, submittedEnd } from "../club/end-field.tsx";
import { Alert } from "../parts.tsx";
import { creationKeys, withAccessCode } from "../server.ts";
import { amendClubNote } from "../store/club-notes.ts";
import { useTask } from "../use-task.ts";
import { PRESET_WORDS } from "../words.ts";

/** The form that founds a club. */
export function Founding(): VNode {
  const task = useTask();
  const { least, most, usual } = CLUB_LIMITS.gamesPerPair;

  function found(event: SubmitEvent): void {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const choice = {
      name: String(form.get("club")),
      preset: form.get("preset") as Preset,
      gamesPerPair: Number(form.get("gamesPerPair")),
      endsAt: submittedEnd(form),
      bots: form.has("bots") ? undefined : [],
    };
    task.run(async () => {
      const { club, view } = await creationKeys.send(choice, (key) =>
        withAccessCode((founder) => founder.createClub(choice, key)),
      );
      amendClubNote(club.id, { name: view.name, organiserToken: club.token });
      location.hash = clubAddress(club.id);
    });
  }

  return (
    <form class="card" onSubmit={found}>
      <div>
        <h2>Found a club</h2>
        <p class="note">
          A lasting table for a class, an office or friends. People and their bots join by one link.
        </p>
      </div>
      <label class="field">
        Club name
        <input name="club" required maxLength={GAME_LIMITS.nameLength} autocomplete="off" />
      </label>
      <div class="fields">
        <label class="field">
          Game
          <select name="preset">
            {PRESET_NAMES.map((preset) => (
              <option key={preset} value={preset}>
                {PRESET_WORDS[preset].title}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          Games a pair
          <input name="gamesPerPair" type="number" required min={least} max={most} defaultValue={usual} />
        </label>
      </div>
      <EndField />
      <div class="actions spread">
        <label class="toggle">
          <input type="checkbox" name="bots" defaultChecked /> With the built-in bots
        </label>
        <button type="submit">Found the club</button>
      </div>
      <Alert>{task.error}</Alert>
    </form>
  );
}
