import type { Size } from "../../engine/cell.ts";
import { Random } from "../../engine/random.ts";
import { windowAdvice } from "../../game/drawing/grid-text.ts";
import { formatRange, type Notation, parseCell } from "../../game/notation.ts";
import { settingsFrom } from "../../game/settings.ts";
import { reasonFor } from "../../system/errors.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "../process-io.ts";
import { seedFrom } from "../seed.ts";
import { Quit, Terminal } from "../terminal.ts";
import { cellOf, readSimulation, type Simulation } from "./simulation.ts";
import { SOLO_FLEET, SoloGame } from "./solo-game.ts";

/** A screen is redrawn at most this often, since nobody can follow more. */
const FRAME_MS = 30;

interface SoloOptions {
  readonly size?: Size;
  readonly notation: Notation;
  readonly seed?: string;
  readonly quiet?: boolean;
}

export async function solo(
  words: readonly string[],
  options: SoloOptions,
  io: ProcessIo,
): Promise<ExitStatus> {
  const { size, notation, seed, quiet = false } = options;
  const game = new SoloGame(
    settingsFrom({ ...size, notation, fleet: SOLO_FLEET }),
    Random.seeded(seedFrom(seed)),
  );
  let simulation: Simulation | undefined;
  try {
    // Without quotes around it, the shell splits the argument at its spaces.
    if (words.length > 0) simulation = await readSimulation(words.join(" "), game.settings);
  } catch (error) {
    io.stderr.write(`Playing by hand, since the simulation cannot be read: ${reasonFor(error)}\n`);
  }

  const terminal = new Terminal(io);
  await terminal.run(
    simulation ? simulate(terminal, game, simulation, quiet) : playByHand(terminal, game, quiet),
  );
  if (!quiet) terminal.say("", game.isWon ? "The fleet is sunk. You win!" : "The fleet is still afloat.");
  terminal.say(game.count);
  return EXIT.done;
}

async function simulate(terminal: Terminal, game: SoloGame, plan: Simulation, quiet: boolean): Promise<void> {
  const skipsFrames = terminal.isLive && plan.pauseMs === 0;
  let nextFrame = 0;
  try {
    for (const letter of plan.letters) {
      for (const number of plan.numbers) {
        const isShown = !quiet && (!skipsFrames || performance.now() >= nextFrame);
        if (plan.pauseMs > 0 || isShown) await terminal.pause(plan.pauseMs);
        game.fire(cellOf(game.settings, letter, number));
        if (isShown) {
          show(terminal, game);
          nextFrame = performance.now() + FRAME_MS;
        }
        if (game.isWon) return;
      }
      await terminal.pause(0);
    }
  } finally {
    if (skipsFrames && !quiet) show(terminal, game);
  }
}

async function playByHand(terminal: Terminal, game: SoloGame, quiet: boolean): Promise<void> {
  const help = [
    `Fire at a cell from ${formatRange(game.settings)}. x quits.`,
    ...windowAdvice(game.settings, terminal.screen),
    "~ water    * a hit    M a miss",
  ];
  if (!quiet) terminal.say(...help, "", ...game.draw(terminal.screen), game.count);
  await terminal.askUntil(
    () => (quiet ? "" : "Fire at: "),
    (line) => {
      const [, sight] = /^look\s+(.*)$/i.exec(line) ?? [];
      if (/^x$/i.test(line)) throw new Quit();
      if (/^(help|\?)$/i.test(line)) {
        terminal.say(...help);
      } else if (sight) {
        terminal.redraw(...game.draw(terminal.screen, parseCell(game.settings, sight)));
      } else {
        game.fire(parseCell(game.settings, line));
        if (!quiet) show(terminal, game);
      }
      return game.isWon || undefined;
    },
  );
}

function show(terminal: Terminal, game: SoloGame): void {
  terminal.redraw(...game.news, "", ...game.draw(terminal.screen), game.count);
}
