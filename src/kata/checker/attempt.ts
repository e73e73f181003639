import { writeFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { decodeText } from "../../text/decoding.ts";
import type { Case } from "../suite/suite.ts";
import { snapshotOf, takeAnswers, type Written } from "./answer-files.ts";
import { abridged, holdsResult, MAX_OUTPUT_BYTES } from "./lines.ts";
import { run } from "./run.ts";
import { inScratchFolder } from "./scratch.ts";
import { FLOOD, faultIn, type Solution, type SolutionFault } from "./solution-fault.ts";

/** How an answer arrived. The exercise asks for `file`. */
export interface Delivery {
  readonly kind: "file" | "printed" | "misnamed";
  /** Fits after "it". */
  readonly words: string;
}

/** What a solution did with one scenario. */
export interface Attempt {
  readonly answer: string;
  /** Undefined where there was no answer. */
  readonly delivery?: Delivery;
  readonly fault?: SolutionFault;
  readonly errorTail: string;
  readonly leftProcesses: boolean;
}

type Answer = Pick<Attempt, "answer" | "delivery" | "fault">;

const PRINTED: Delivery = { kind: "printed", words: "printed its answer" };

/** The scenario is a fresh file each time, and its answer is never on disk. */
export function attemptCase(
  solution: Solution,
  { text, bytes, expected }: Case,
  signal: AbortSignal,
): Promise<Attempt> {
  return inScratchFolder(async (scratch) => {
    const path = join(scratch, "scenario.txt");
    await writeFile(path, bytes ?? text);
    // The exercise names no folder, so the answer may be anywhere in the copy, or beside the scenario.
    const places = [solution.copy, scratch];
    const before = snapshotOf(places);
    const whole = await run([...solution.command, path], solution, signal);
    // The copy's own path would mean nothing to the student who reads the error.
    const ran = { ...whole, errorTail: whole.errorTail.replaceAll(join(solution.folder, sep), "") };
    signal.throwIfAborted();
    const written = await takeAnswers(before, snapshotOf(places));
    const printed = decodeText(ran.printed);
    const { answer, delivery, fault }: Answer = answerIn(written, printed) ?? {
      answer: printed,
      delivery: /\S/.test(printed) ? PRINTED : undefined,
    };
    return {
      answer: abridged(answer, expected),
      delivery,
      fault: faultIn(ran, solution) ?? fault,
      errorTail: ran.errorTail,
      leftProcesses: ran.leftProcesses,
    };
  });
}

function answerIn({ files, bytes }: Written, printed: string): Answer | undefined {
  const [file, another] = files;
  if (!file || !bytes) return undefined;
  const kind = file.isWellNamed ? "file" : "misnamed";
  if (another && kind === "misnamed" && holdsResult(printed)) return undefined;
  const several: SolutionFault = { kind: "output", words: `wrote ${files.length} results files` };
  return {
    answer: decodeText(bytes),
    delivery: { kind, words: `wrote its answer to ${file.name}` },
    fault: bytes.length > MAX_OUTPUT_BYTES ? FLOOD : another && several,
  };
}
