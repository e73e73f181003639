import type { Scenario } from "../scenario.ts";
import { answerWith, isForeseeable } from "./mistaken-answer.ts";
import { MISTAKES, type Mistake } from "./mistakes.ts";

/** A solution's answer to one settled case. */
export interface Evidence {
  readonly scenario: Scenario;
  readonly expected: readonly string[];
  /** Undefined where it crashed, or gave none. */
  readonly answer: readonly string[] | undefined;
}

const SINGLES = MISTAKES.map((mistake) => [mistake]);
const PAIRS = MISTAKES.flatMap((first, index) => MISTAKES.slice(index + 1).map((second) => [first, second]));

/** The mistake, or the two, that would give these answers. A wrong guess is worse than none. */
export function likelyMistake(evidence: readonly Evidence[]): string | undefined {
  const answered = evidence.filter(({ answer }) => answer !== undefined);
  const wrong = answered.filter(({ answer, expected }) => !isSame(answer, expected)).length;
  if (wrong === 0) return mistakeBehindCrashes(evidence);
  // There are so many pairs that one may fit a part of the answers by luck, so a pair must explain them all.
  return bestFit(SINGLES, answered, 1) ?? mistakeOfForm(answered) ?? bestFit(PAIRS, answered, wrong);
}

/** The words for the guess that explains most wrong answers, and that no answer contradicts. */
function bestFit(
  guesses: readonly (readonly Mistake[])[],
  answered: readonly Evidence[],
  least: number,
): string | undefined {
  const fits = guesses.map((guess) => ({ guess, explained: answersExplained(guess, answered) }));
  const most = Math.max(least, ...fits.map(({ explained }) => explained));
  const best = fits.filter(({ explained }) => explained === most);
  return onlyOneOf(best.map(({ guess }) => guess.map(({ words }) => words).join("; and ")));
}

function answersExplained(guess: readonly Mistake[], answered: readonly Evidence[]): number {
  let explained = 0;
  for (const { scenario, expected, answer } of answered) {
    if (isSame(answer, answerWith(guess, scenario))) explained += Number(!isSame(answer, expected));
    else if (isForeseeable(guess, scenario)) return 0;
  }
  return explained;
}

/** A mistake may show as crashes instead of wrong answers, in a language that checks array bounds. */
function mistakeBehindCrashes(evidence: readonly Evidence[]): string | undefined {
  const crashed = evidence.filter(({ answer }) => answer === undefined);
  const bitesAlike = (mistake: Mistake): boolean => {
    const spoils = ({ scenario, expected }: Evidence): boolean =>
      !isSame(answerWith([mistake], scenario), expected);
    // A shot that it puts out of bounds may crash a program even though it is a miss.
    const losesShots = ({ scenario }: Evidence): boolean =>
      (mistake.read?.(scenario) ?? scenario).shots.length < scenario.shots.length;
    return (
      crashed.some(spoils) &&
      evidence.every((one) => (crashed.includes(one) ? spoils(one) || losesShots(one) : !spoils(one)))
    );
  };
  return onlyOneOf(MISTAKES.filter(bitesAlike).map(({ words }) => words));
}

/** Where the ships' fates are right, and only their form is not. */
function mistakeOfForm(answered: readonly Evidence[]): string | undefined {
  const gist = (lines: readonly string[]): string =>
    lines
      .join("")
      .toLowerCase()
      .replace(/[^a-z\d]/g, "");
  if (answered.every(({ answer = [], expected }) => gist(answer) === gist(expected)))
    return "the letter case, spacing or punctuation differs";
  const holdsAnswer = ({ answer = [], expected }: Evidence): boolean =>
    isSame(
      answer.filter((line) => expected.includes(line)),
      expected,
    );
  return answered.every(holdsAnswer) ? "other lines are printed beside the answer" : undefined;
}

function onlyOneOf(findings: readonly string[]): string | undefined {
  const [words, others] = new Set(findings);
  return others === undefined ? words : undefined;
}

function isSame(one: readonly string[] | undefined, other: readonly string[]): boolean {
  return one?.join("\n") === other.join("\n");
}
