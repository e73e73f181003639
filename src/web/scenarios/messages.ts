// What the page and its worker say to each other.
import type { EditableText } from "../../scenario/editing.ts";
import type { Area } from "../../scenario/picture/area.ts";
import type { Picture } from "../../scenario/picture/scenario-svg.ts";
import type { Problem } from "../../scenario/refusal.ts";
import type { Totals } from "../../scenario/report.ts";
import type { TracedSymbol } from "../../scenario/symbols.ts";

export interface Job {
  readonly name: string;
  readonly source: Blob | string;
  /** Text that is still being typed is not refused for stopping short. */
  readonly isDraft?: boolean;
  /** Asks for a picture of this area, and for the symbols of a text that is short enough. */
  readonly area?: Area;
}

/** An order without a job cancels the job of that id. */
export interface Order {
  readonly id: number;
  readonly job?: Job;
}

export type News =
  /** A file's text, where it is short enough to edit. */
  | ({ readonly kind: "text" } & EditableText)
  /** Why a file has no text to edit. */
  | { readonly kind: "noText"; readonly reason: string }
  /** The share of the file that has been read. */
  | { readonly kind: "progress"; readonly share: number }
  | JobResult;

export type JobResult = Resolved | Refused | Unfinished | Failed;

export function isResult(news: News): news is JobResult {
  return news.kind !== "text" && news.kind !== "noText" && news.kind !== "progress";
}

/** The report stays in the worker: copying a million ships would stall the page. */
export interface Findings {
  readonly totals: Totals;
  readonly firstLines: string;
  readonly notes: readonly string[];
  readonly picture: Picture;
  readonly symbols: readonly TracedSymbol[];
}

export interface Resolved {
  readonly kind: "resolved";
  readonly findings: Findings;
  /** The results file. */
  readonly output: Blob;
}

export interface Unfinished {
  readonly kind: "unfinished";
  /** The findings for the lines without mistakes. */
  readonly findings?: Findings;
  readonly next: string;
}

export interface Failed {
  readonly kind: "failed";
  readonly findings?: undefined;
  readonly message: string;
}

export interface Refused {
  readonly kind: "refused";
  /** The findings for the lines without mistakes, in a text that is short enough to edit. */
  readonly findings?: Findings;
  readonly mistakes: readonly Problem[];
  readonly hasMore: boolean;
  /** The error file. */
  readonly output: Blob;
}
