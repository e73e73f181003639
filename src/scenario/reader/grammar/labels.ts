/*
 * A label stands before a record, or on a line of its own. It is any words up to a colon, with at most one number
 * (`Round 2:`), or one of a few common phrases, which need no colon (`[Ships]`, `Number of ships`).
 */

import type { Line } from "../line.ts";
import { nextWord, wordsFrom } from "./fields.ts";

/** What a label says will follow. Only a label that is a listed phrase, as a whole, has a subject. */
type Subject = "corner" | "ships" | "shots" | "answer";

export interface Label {
  /** Its words and numbers, in lower case and with one space between them. */
  readonly phrase: string;
  readonly subject: Subject | undefined;
  readonly hasColon: boolean;
  readonly start: number;
  readonly end: number;
}

const SHOT_WORDS = [
  ..."shot shots fire firing attack attacks move moves guess guesses missile missiles".split(" "),
  ..."salvo salvos torpedoes target targets".split(" "),
  ..."tir tirs schüsse schoten disparos tiros colpi strzały выстрелы".split(" "),
  "shots fired",
];
/** These announce shots only with a number, as in `Round 2:`. */
const ROUND_WORDS = ["round", "turn", "wave", "volley"];
const CORNER = /^(input|(the )?(ocean|corner|board|grid|sea)( size| corner)?)$/;
const SHIPS = /^((the|number of|list of) )?(ships?|boats?|fleet)( count| list| positions)?$/;
const TRANSLATED_SHIPS = /^(navires|bateaux|schiffe|schepen|barcos|navios|navi|statki|корабли)$/;
const ANSWER = /^((expected|sample|example) )?(output|results?|answer)$|^expected$/;

const MAX_PHRASE_WORDS = 3;
/** The text up to a colon or `=`, and the stars or bracket that may close it, as in `**Shots:**`. */
const UP_TO_COLON = /^([^:=]{1,160})[:=][*_\]]*/;
/** A label starts with a letter, perhaps dressed up as in `[Ships]`, or with an ordinal as in `2nd round`. */
const LABEL_START = /^[[<{*_~/|'.-]*(\d+(\. ?)?)?[\p{L}\ufffd]/u;
const DECORATION = /^((```+|~~~+)[a-z]*|[=*_~+|:─━═-]{2,})$/i;
/** LibreOffice writes this in a cell that it cannot work out. */
const ERROR_VALUE = /^Err:\d/;

export function labelAt(text: string, at: number): Label | undefined {
  const start = nextWord(text, at)?.start;
  if (start === undefined || /^\d+\s/.test(text.slice(start, start + 16))) return undefined;
  return labelWithColon(text, start) ?? commonPhrase(text, start);
}

/** The end of a code fence or of a run such as `=====`, if one starts at `at`. */
export function decorationEnd(text: string, at: number): number | undefined {
  const word = nextWord(text, at);
  return word && DECORATION.test(word.text) ? word.end : undefined;
}

/** Whether what looks like a label is only the start of something else: `Shot # 1: 3 1`, or `"Ship` and a line break. */
export function isCutShort({ text, comment, isCut }: Line, label: Label): boolean {
  if (isCut || nextWord(text, label.end)) return false;
  if (hasOpenQuote(text)) return true;
  if (label.hasColon) return false;
  const startsWithNumber = /^#\d|^#\s*\d+[\s,;]+\d/.test(comment);
  return startsWithNumber || (comment.includes(":") && /\d/.test(comment));
}

export function hasOpenQuote(text: string): boolean {
  return text.split('"').length % 2 === 0;
}

/** The words and numbers of a text, in lower case and without punctuation. */
export function lowerCaseWords(text: string): string[] {
  return (
    text
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\ufffd]+|\p{N}+/gu) ?? []
  );
}

function labelWithColon(text: string, start: number): Label | undefined {
  const rest = text.slice(start);
  const [whole, typed] = UP_TO_COLON.exec(rest) ?? [];
  if (!whole || !typed || !LABEL_START.test(typed) || ERROR_VALUE.test(rest)) return undefined;
  const words = lowerCaseWords(typed.replace(/(\d)(st|nd|rd|th)\b/, "$1"));
  if (words.filter((word) => /\p{N}/u.test(word)).length > 1) return undefined;
  const phrase = words.join(" ");
  // A spreadsheet may have put the label in quotes.
  const end = start + whole.length + (rest[whole.length] === '"' && text[start - 1] === '"' ? 1 : 0);
  return { phrase, subject: subjectOf(phrase), hasColon: true, start, end };
}

/** The longest listed phrase that starts here. */
function commonPhrase(text: string, start: number): Label | undefined {
  const words = wordsFrom(
    text,
    start,
    MAX_PHRASE_WORDS,
    (word) => LABEL_START.test(word) && !/\p{N}/u.test(word),
  );
  for (const { end } of words.reverse()) {
    const phrase = lowerCaseWords(text.slice(start, end)).join(" ");
    const subject = subjectOf(phrase);
    if (subject) return { phrase, subject, hasColon: false, start, end };
  }
  return undefined;
}

function subjectOf(phrase: string): Subject | undefined {
  const withoutNumber = phrase.replace(/^\d+ | \d+$/, "");
  if (SHOT_WORDS.includes(withoutNumber)) return "shots";
  if (ROUND_WORDS.includes(withoutNumber) && withoutNumber !== phrase) return "shots";
  if (ANSWER.test(phrase)) return "answer";
  if (CORNER.test(phrase)) return "corner";
  return SHIPS.test(phrase) || TRANSLATED_SHIPS.test(phrase) ? "ships" : undefined;
}
