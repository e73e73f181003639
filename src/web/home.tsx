import type { VNode } from "preact";
import { BOT_LEVELS, type BotLevel, DEFAULT_BOT } from "../bots/levels.ts";
import { PRESET_NAMES, type Preset } from "../game/presets.ts";
import { Artwork } from "./board/artwork.tsx";
import { memory } from "./memory.ts";
import { Alert, NameField, Title } from "./parts.tsx";
import { openNewGame } from "./server.ts";
import { useTask } from "./use-task.ts";
import { PRESET_WORDS } from "./words.ts";

export function Home(): VNode {
  const task = useTask();
  const openGame = memory.openGame();
  const playNow = (): void =>
    task.run(() => openNewGame({ name: memory.name() || "Captain", bots: [DEFAULT_BOT] }, true));

  function create(event: SubmitEvent): void {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const [name, size, bot] = [
      String(form.get("name")),
      Number(form.get("size")),
      form.get("bot") as BotLevel | "",
    ];
    const choice = {
      name,
      bots: bot ? [bot] : [],
      preset: form.get("preset") as Preset,
      width: size,
      height: size,
    };
    memory.keepName(name);
    task.run(() =>
      openNewGame(
        { ...choice, secondsPerTurn: Number(form.get("clock")) || null, hints: form.has("hints") },
        false,
      ),
    );
  }

  return (
    <div class="home">
      <section class="hero">
        <Title>Find their fleet before they find yours.</Title>
        <p class="lead">
          Take on a bot that needs about 44 shots, or send a link to up to seven friends. No account needed.
        </p>
        <div class="actions">
          <button type="button" class="primary large" onClick={playNow}>
            Play against a bot
          </button>
          {openGame && <a href={`#/games/${openGame}`}>Back to your game</a>}
        </div>
        <Alert>{task.error}</Alert>
        <Artwork />
      </section>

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
      </form>
    </div>
  );
}
