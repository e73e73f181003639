import type { VNode } from "preact";
import { BOT_LEVELS, type BotLevel } from "../../bots/levels.ts";
import { checkedName } from "../../game/names.ts";
import { PRESET_NAMES, type Preset } from "../../game/presets.ts";
import { NameField } from "../name-field.tsx";
import { Alert } from "../parts.tsx";
import { openNewGame } from "../server.ts";
import { memory } from "../store/memory.ts";
import { useTask } from "../use-task.ts";
import { PRESET_WORDS } from "../words.ts";

/** The form that opens a lobby. */
export function SetUp(): VNode {
  const task = useTask();

  function create(event: SubmitEvent): void {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    task.run(async () => {
      const name = checkedName(String(form.get("name")));
      memory.keepName(name);
      const size = Number(form.get("size"));
      const bot = form.get("bot") as BotLevel | "";
      const choice = {
        name,
        bots: bot ? [bot] : [],
        preset: form.get("preset") as Preset,
        width: size,
        height: size,
        secondsPerTurn: Number(form.get("clock")) || null,
        hints: form.has("hints"),
      };
      await openNewGame(choice, false);
    });
  }

  return (
    <form class="card" onSubmit={create}>
      <h2>Set up a game</h2>
      <NameField />
      <fieldset class="presets">
        <legend>Rules</legend>
        {PRESET_NAMES.map((preset) => (
          <label key={preset}>
            <input type="radio" name="preset" value={preset} defaultChecked={preset === "classic"} />
            <strong>{PRESET_WORDS[preset].title}</strong>
            <small>{PRESET_WORDS[preset].rule}</small>
          </label>
        ))}
      </fieldset>
      <div class="fields">
        <label class="field">
          Opponents
          <select name="bot">
            <option value="">Friends</option>
            {BOT_LEVELS.map((level) => (
              <option key={level} value={level}>
                Bot: {level}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          Board
          <select name="size">
            {[10, 8, 12, 15, 20].map((size) => (
              <option key={size} value={size}>
                {size} × {size}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          Turn clock
          <select name="clock">
            <option value="">None</option>
            {[15, 30, 60, 120].map((seconds) => (
              <option key={seconds} value={seconds}>
                {seconds} s
              </option>
            ))}
          </select>
        </label>
      </div>
      <div class="actions spread">
        <label class="toggle">
          <input type="checkbox" name="hints" defaultChecked /> Allow hints
        </label>
        <button type="submit">Create the game</button>
      </div>
      <Alert>{task.error}</Alert>
    </form>
  );
}
