import { compareLuck, explainPoorShot, findingsOf } from "../../bots/review/commentary.ts";
import type { Review } from "../../bots/review/reviewed-shots.ts";
import { describeHits, describePoorShot, describeRoughness, worstShots } from "../../bots/review/verdict.ts";
import type { GameClient } from "../../client/game-client.ts";
import type { PlayerId } from "../../game/commands.ts";
import { nameOf } from "../../game/narrator.ts";
import type { GameView } from "../../game/view.ts";
import { ApiError } from "../../protocol/api-error.ts";
import { printable } from "../../text/printable.ts";
import type { Terminal } from "../terminal.ts";

interface Ending {
  readonly client: GameClient;
  /** The view in which the game is over. */
  readonly view: GameView;
  /** Who played at this keyboard. */
  readonly people: readonly PlayerId[];
}

const LABEL_WIDTH = 7;

/** A few lines for each person at this keyboard, or for every player where there is none; then everyone's luck. */
export async function tellReviews(terminal: Terminal, { client, view, people }: Ending): Promise<void> {
  const fired = new Set(view.shots.map(({ by }) => by));
  const shooters = view.players.filter(({ id }) => fired.has(id));
  const told = shooters.filter(({ id }) => people.length === 0 || people.includes(id));
  if (told.length === 0) return;

  const reviews = new Map<PlayerId, Review>();
  try {
    // The others are fetched only for their luck, so they come last.
    for (const player of new Set([...told, ...shooters])) {
      const review = await client.review(player.id);
      reviews.set(player.id, review);
      if (told.includes(player)) {
        const title = terminal.screen.paint(`Review (${player.name}):`, "title");
        // The review may come from a server, so its text is made printable too.
        const [hits, ...details] = linesOf(view, review).map(printable);
        terminal.say("", `${title} ${hits}`, ...details);
      }
      await terminal.pause(0);
    }
  } catch (error) {
    // The result has been shown, so a missing review need not end the command with an error.
    if (!(error instanceof ApiError)) throw error;
    terminal.say(`The review could not be fetched. ${printable(error.message)}`);
    return;
  }
  const luck = compareLuck(view, reviews);
  if (luck) terminal.say("", luck);
}

function linesOf(view: GameView, review: Review): string[] {
  const findings = findingsOf(view, review);
  const [worst] = worstShots(review);
  if (worst) {
    const at = view.players.length > 2 ? `, at ${nameOf(view, worst.target)}` : "";
    const sentences = [`${describePoorShot(view.settings, worst)}${at}.`, explainPoorShot(worst)].filter(
      Boolean,
    );
    findings.push({ label: "Worst", sentences });
  }
  const labelled = findings.flatMap(({ label, sentences }) =>
    sentences.map((sentence, index) => (index === 0 ? label : "").padEnd(LABEL_WIDTH) + sentence),
  );
  const details = [...labelled, describeRoughness(review)];
  return [describeHits(review), ...details.flatMap((line) => (line ? `  ${line}` : []))];
}
