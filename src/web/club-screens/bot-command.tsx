import type { VNode } from "preact";
import { Fold } from "./fold.tsx";
import { CopyField, GAME_LIMITS, shellWord, useState } from "./from-page.ts";

const INSTALL = 'npm ci && npm install --global "$(npm pack --silent)"';

/** The command that enters a bot, made as its name and file are typed. */
export function BotCommand({ link }: { link: string }): VNode {
  const [name, setName] = useState("My bot");
  const [bot, setBot] = useState("./my-bot.mjs");
  const words = ["battleship", "club", "enter", link, "--name", name, "--as", bot];
  return (
    <Fold title="Enter a bot">
      <p class="note">
        A bot runs on your own computer. Give a JavaScript file, or a program as in{" "}
        <code>exec:python3 bot.py</code>.
      </p>
      <div class="fields">
        <label class="field">
          Bot's name
          <input
            value={name}
            maxLength={GAME_LIMITS.nameLength}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <label class="field">
          File or program
          <input
            value={bot}
            autocapitalize="none"
            spellcheck={false}
            onInput={({ currentTarget }) => setBot(currentTarget.value)}
          />
        </label>
      </div>
      <CopyField label="Command" text={words.map(shellWord).join(" ")} rows={5} />
      <p class="note">
        To get the <code>battleship</code> command, ask whoever runs this server for a copy of the project.
        With Node 20.19 or later, run this in its folder:
      </p>
      <CopyField label="To install" text={INSTALL} rows={4} />
    </Fold>
  );
}
