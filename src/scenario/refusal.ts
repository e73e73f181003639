import { inBytes } from "../text/counts.ts";
import { printable } from "../text/printable.ts";

/** Why a scenario was refused. Codes are stable, so programs may depend on them. */
export type RefusalCode =
  | "empty_file"
  | "not_text"
  | "bad_gzip"
  | "short_record"
  | "bad_number"
  | "ambiguous_number"
  | "bad_name"
  | "duplicate_name"
  | "bad_length"
  | "bad_direction"
  | "wrong_ship_count"
  | "ship_outside"
  | "ships_overlap"
  | "second_scenario"
  | "limit_exceeded"
  | "too_large";

/** Counted from 1; columns count characters. Line 0 blames the whole file. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** One mistake in a scenario. The message is safe to print. */
export interface Problem extends Position {
  readonly code: RefusalCode;
  readonly message: string;
}

/** A mistake as the reader finds it, with a detail that the public `Problem` leaves out. */
export interface Mistake extends Problem {
  /** What belongs next, where a line or the fleet only stops short. */
  readonly missing?: string;
}

const WHOLE_FILE: Position = { line: 0, column: 0 };

/**
 * The scenario has a mistake, so trying again cannot help. `code`, `message`, `line` and `column` are those of the
 * first mistake.
 */
export class ScenarioRefusal extends Error implements Problem {
  override readonly name = "ScenarioRefusal";
  readonly code: RefusalCode;
  readonly line: number;
  readonly column: number;
  /** The mistakes in the file's order, up to `SCENARIO_LIMITS.problems`. */
  readonly problems: readonly Problem[];
  /** Whether the file has mistakes beyond those listed. */
  readonly hasMoreProblems: boolean = false;
  /** What belongs next, in words, where the only mistake is that a line or the fleet stops short. */
  readonly missing?: string;

  constructor(code: RefusalCode, message: string, at: Position = WHOLE_FILE, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.line = at.line;
    this.column = at.column;
    this.problems = [plain(this)];
  }

  /** One refusal for several mistakes, of which there must be at least one. */
  static listing(mistakes: readonly Mistake[], hasMore: boolean): ScenarioRefusal {
    const [first] = mistakes;
    if (!first) throw new RangeError("a refusal needs at least one problem");
    const refusal = new ScenarioRefusal(first.code, first.message, first);
    const missing = missingIn(mistakes);
    return Object.assign(refusal, { problems: mistakes.map(plain), hasMoreProblems: hasMore, missing });
  }

  /** The first mistake as `FILE:LINE:COLUMN: message`, which editors can jump to. */
  locatedIn(file: string): string {
    return located(this, file);
  }

  /** A line like that of `locatedIn` for each mistake, and a last one if there are more. No final line end. */
  listedIn(file: string): string {
    const lines = this.problems.map((mistake) => located(mistake, file));
    if (this.hasMoreProblems) lines.push(MORE_MISTAKES);
    return lines.join("\n");
  }
}

/** Ends a list that was cut short. It has no position, so that no tool takes it for a mistake. */
export const MORE_MISTAKES = "There are more mistakes; mend these and try again to see the rest.";

/** A file that ends inside a ship may lack further ships too, but the rest of that ship is what belongs next. */
function missingIn(mistakes: readonly Mistake[]): string | undefined {
  const shortLines = mistakes.filter(({ code }) => code === "short_record");
  const onlyStopsShort = shortLines.length <= 1 && mistakes.every(({ missing }) => missing);
  return onlyStopsShort ? mistakes.at(-1)?.missing : undefined;
}

function plain({ code, message, line, column }: Problem): Problem {
  return { code, message, line, column };
}

function located({ message, line, column }: Problem, file: string): string {
  return `${printable(file)}:${line}:${column}: ${message}`;
}

export function tooLarge(limit: number): ScenarioRefusal {
  return new ScenarioRefusal(
    "too_large",
    `the scenario is past the limit of ${inBytes(limit)}, uncompressed`,
  );
}
