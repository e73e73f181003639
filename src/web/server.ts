import type { BattleshipClient } from "../client/client.ts";
import { RequestKeys } from "../client/request-keys.ts";
import { isAccessRefusal } from "../protocol/access-code.ts";
import type { NewGame } from "../protocol/wire.ts";
import { askForAccessCode } from "./access-code.tsx";
import { noteDealt } from "./lobby/dealt-fleet.ts";
import { clientWith } from "./store/connection.ts";
import { noteView } from "./store/game-notes.ts";
import { memory } from "./store/memory.ts";

/** Whether links to this page are of no use on another device. */
export const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** Makes requests that may need the access code, and asks for the code until the server accepts it. */
export async function withAccessCode<T>(request: (client: BattleshipClient) => Promise<T>): Promise<T> {
  for (;;) {
    const untried = memory.untriedCode();
    const accessCode = untried || memory.accessCode();
    try {
      const result = await request(clientWith(accessCode));
      memory.keepAccessCode(accessCode);
      memory.keepUntriedCode(undefined);
      return result;
    } catch (error) {
      if (!isAccessRefusal(error)) throw error;
    }
    if (untried) memory.keepUntriedCode(undefined);
    else memory.keepAccessCode(undefined);
    // An old link must not displace a code that works.
    if (memory.accessCode()) continue;

    const warning = untried ? "That code is wrong." : "The code that this browser remembers no longer works.";
    const typed = await askForAccessCode(accessCode ? warning : "");
    if (!typed) throw new Error("This needs the access code. An invitation to a game works without it.");
    memory.keepUntriedCode(typed);
  }
}

/** Shared by all clients, so that a second click after a lost reply makes no second game or club. */
export const creationKeys = new RequestKeys();

/** Creates a game and goes to it. */
export async function openNewGame(choice: NewGame, startsAtOnce: boolean): Promise<void> {
  const { game, view } = await creationKeys.send(choice, (key) =>
    withAccessCode((host) => host.createGame(choice, key)),
  );
  memory.keepSeat(game);
  // The game exists by now. If it fails to start, its lobby is the place to try again.
  const latest = startsAtOnce ? await game.start().catch(() => view) : view;
  noteView(latest);
  noteDealt(latest);
  location.hash = `#/games/${game.id}`;
}
