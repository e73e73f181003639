import { SEPARATORS } from "../scenario/reader/characters.ts";
import type { PlayerId } from "./commands.ts";
import { knownBoardOf } from "./known-board.ts";
import { finishedPlayer, type GameView } from "./view.ts";

/** One player's ocean and the shots at it, as a scenario file. */
export function toScenario(view: GameView, playerId: PlayerId): string {
  const player = finishedPlayer(view, playerId, "Fleets are secret until the game is over. Ask again then.");

  const taken = new Set<string>();
  const ships = player.ships.map(({ name, x, y, length, direction }, index) => {
    let word = asWord(name);
    while (taken.has(word)) word += `_${index + 1}`;
    taken.add(word);
    return `${word} ${x} ${y} ${length} ${direction}`;
  });
  const shots = knownBoardOf(view, playerId).shots.map(({ x, y }) => `${x} ${y}`);
  const { width, height } = view.settings;
  return `${[`${width - 1} ${height - 1}`, ships.length, ...ships, ...shots].join("\n")}\n`;
}

/** A game's ships may be called things that a scenario's may not, such as "Patrol Boat". */
function asWord(name: string): string {
  const word = name.replace(/\p{Cf}/gu, "").replace(new RegExp(`[${SEPARATORS}#:]`, "gu"), "_");
  return /^\p{L}/u.test(word) ? word : `Ship_${word}`;
}
