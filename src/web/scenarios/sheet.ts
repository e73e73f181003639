import type { EditorState } from "@codemirror/state";
import type { FileFormat } from "../../scenario/editing.ts";
import { counted, grouped } from "../../text/counts.ts";
import type { JobResult } from "./messages.ts";

/** One scenario on the workbench. */
export interface Sheet {
  /** No two sheets share one. A file's name includes the folders that it was found in. */
  name: string;
  /** Text can be edited. A file is replaced by its text where that is short enough to edit. */
  source: Blob | string;
  /** How the file stored its text, and so how the text is downloaded. */
  format?: FileFormat;
  /** Why the file has no text to edit, once that is known. */
  whyNoText?: string;
  /** Set while mistakes are being mended. A last line that stops short then stays listed among them. */
  isBeingMended?: boolean;
  /** Typed, pasted or mended text is `own`: it exists nowhere else. */
  origin: "example" | "file" | "own";
  /** It is replaced whenever the text is edited, so the two always belong together. */
  state: State;
  /** The last one, which stays in sight while the next is worked out. */
  outcome?: JobResult;
  editorState?: EditorState;
  /** Stops the work on it. */
  stop?(): void;
}

export type State =
  | { readonly kind: "idle" | "typing" | "cancelled" }
  | { readonly kind: "waiting"; readonly isDraft: boolean }
  | { readonly kind: "progress"; readonly share: number }
  | JobResult;

const SUMMARIES = {
  idle: "Its result and picture will appear here",
  typing: "Resolving…",
  progress: "Resolving…",
  waiting: "Waiting",
  cancelled: "Cancelled",
  failed: "Not resolved",
};

export function isPending({ state }: Sheet): boolean {
  return state.kind === "waiting" || state.kind === "progress";
}

export function holdsOwnText({ origin, source }: Sheet): boolean {
  return origin === "own" && source !== "";
}

/** The results file or the error file, once there is one. */
export function outputOf({ state }: Sheet): Blob | undefined {
  return "output" in state ? state.output : undefined;
}

export function summaryOf(state: State): string {
  if (state.kind === "refused")
    return `Refused: ${state.hasMore ? "more than " : ""}${counted(state.mistakes.length, "mistake")}`;
  if (state.kind === "unfinished") return `Next: ${state.next}`;
  if (state.kind !== "resolved") return SUMMARIES[state.kind];
  const { shots, sunk, hit, survived } = state.findings.totals;
  return `${counted(shots, "shot")}: ${grouped(sunk)} sunk, ${grouped(hit)} hit, ${grouped(survived)} survived`;
}

/** `fleet.txt`, or else `fleet (2).txt` and so on. */
export function freeName(name: string, taken: ReadonlySet<string>): string {
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = name.replace(/(\.[^./]+(\.gz)?)?$/i, ` (${copy})$&`);
  return free;
}
