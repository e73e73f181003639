import type { GameClient } from "../../client/game-client.ts";
import { LocalGame } from "../../client/local-game.ts";
import { footprintOf } from "../../engine/footprint.ts";
import { Random } from "../../engine/random.ts";
import type { Ship } from "../../engine/ship.ts";
import type { PlayerId } from "../../game/commands.ts";
import { nameOf } from "../../game/narrator.ts";
import { formatCell } from "../../game/notation.ts";
import type { Settings } from "../../game/settings.ts";
import { hostOf } from "../../game/state.ts";
import type { PlayerView } from "../../game/view.ts";
import type { Terminal } from "../terminal.ts";
import { playBattle } from "./battle.ts";
import type { OwnBot } from "./own-bot.ts";
import { describePlacing, placeByHand, shipsIn } from "./placing.ts";
import type { Entrant } from "./roster.ts";
import { Table } from "./table.ts";

interface LocalChoice {
  readonly settings: Settings;
  readonly roster: readonly Entrant<OwnBot>[];
  readonly seed: string;
  readonly place?: boolean;
  readonly debug?: boolean;
}

/** Sets up a game at one keyboard, and plays it. */
export async function playLocally(
  terminal: Terminal,
  { settings, roster, seed, place, debug }: LocalChoice,
): Promise<void> {
  const random = Random.seeded(seed);
  const game = new LocalGame(settings, { random });
  const people = new Map<PlayerId, GameClient>();
  const bots = new Map<PlayerId, OwnBot>();
  for (const entrant of roster) {
    if ("bot" in entrant) game.addBot(entrant.bot);
    else if ("own" in entrant) bots.set(game.join(entrant.own.name, { program: true }), entrant.own);
    else {
      const id = game.join(entrant.name);
      people.set(id, game.clientFor(id));
    }
  }
  for (const [id, bot] of bots) {
    await bot.sit(game.clientFor(id), `${seed} ${id}`);
    bot.requireAble();
  }
  const isShared = people.size > 1;
  for (const [id, client] of place ? people : []) {
    const view = await client.view();
    if (isShared) terminal.say(`${nameOf(view, id)} places ships. Everyone else: look away.`);
    const byHand = await placeByHand(terminal, client, view, {
      random,
      isHidden: isShared && !terminal.isLive,
    });
    if (byHand.length > 0) terminal.say(...describePlacing(byHand, await client.view()));
    if (isShared) terminal.clear();
  }

  const [onlyPerson] = isShared ? [] : people.values();
  await Table.open(terminal, onlyPerson ?? game.clientFor(null), async (table) => {
    const { players } = table.view;
    await game.clientFor((hostOf(players) as PlayerView).id).start();
    await table.next();
    const revealed = new Map<PlayerId, readonly Ship[]>();
    for (const { id, name } of debug ? players : []) {
      const ships = shipsIn(await game.clientFor(id).view());
      const lines = ships.map(
        (ship) => `Placing ship ${ship.name.toUpperCase()} at ${endsOf(settings, ship)}`,
      );
      terminal.say(`Fleet of ${name}:`, ...lines);
      revealed.set(id, ships);
    }
    await playBattle(table, { people, bots: [...bots.values()], revealed: debug ? revealed : undefined });
  });
}

/** In the order of reading, whichever way the ship faces. */
function endsOf(settings: Settings, ship: Ship): string {
  const { left, top, right, bottom } = footprintOf(ship);
  return `${formatCell(settings, { x: left, y: top })} ${formatCell(settings, { x: right, y: bottom })}`;
}
