import { changesEnd } from "../../scenario/draft.ts";
import { EXAMPLE_SCENARIO } from "../../scenario/example.ts";
import { withLineFeeds } from "../../scenario/reader/characters.ts";
import { counted } from "../../text/counts.ts";
import { printable } from "../../text/printable.ts";
import type { Intake } from "./intake.ts";
import type { News } from "./messages.ts";
import { loadWorker, startJob } from "./resolver.ts";
import { savedSheets } from "./saved-sheets.ts";
import { freeName, holdsOwnText, isPending, type Sheet, type State } from "./sheet.ts";

const OWN_NAME = "scenario.txt";
const TYPING_PAUSE_MS = 300;
const MAX_NAMES_LISTED = 3;

/** The scenarios that are open, and the work on them. The work goes on while another screen is shown. */
export class Workbench {
  /** There is always at least one. */
  sheets: Sheet[];
  shown!: Sheet;
  /** A notice about files that were left out or renamed; empty if there is none. */
  notice: string;
  onChange: (() => void) | undefined;

  /** Starts from what this tab held before a reload. */
  constructor() {
    const { sheets = [], shown = "", lost = [] } = savedSheets() ?? {};
    this.sheets = sheets.map((sheet) => ({ ...sheet, state: stateAtFirst(sheet) }));
    this.notice = listed("Not kept through the reload, so add again what you need", lost);
    loadWorker();
    this.show(this.sheets.find(({ name }) => name === shown));
  }

  show(sheet: Sheet | undefined): void {
    if (this.sheets.length === 0)
      this.#add({ name: "The example", source: EXAMPLE_SCENARIO, origin: "example" });
    this.shown = sheet && this.sheets.includes(sheet) ? sheet : (this.sheets[0] as Sheet);
    this.#advance();
  }

  addFiles({ files, passedOver, unreadable }: Intake): void {
    if (files.length > 0) this.#dropBlanks();
    const taken = new Set(this.sheets.map(({ name }) => name));
    const renamed: string[] = [];
    const added = files.map(({ path, file }) => {
      const name = freeName(path, taken);
      taken.add(name);
      if (name !== path) renamed.push(name);
      return this.#add({ name, source: file, origin: "file" });
    });
    this.notice = [
      files.length === 0 ? "There is no file to resolve in that. " : "",
      listed("Could not be read", unreadable),
      listed("Passed over as hidden, temporary or an earlier result", passedOver),
      listed("Opened beside a file of the same name", renamed),
    ].join("");
    this.show(added[0] ?? this.shown);
  }

  addText(text: string): void {
    this.notice = "";
    this.#dropBlanks();
    this.show(this.#add({ name: this.#ownName(), source: withLineFeeds(text), origin: "own" }));
  }

  /** The new text is resolved when the typing pauses. */
  edit(sheet: Sheet, text: string): void {
    if (sheet.origin === "example") sheet.name = this.#ownName();
    sheet.origin = "own";
    sheet.isBeingMended = sheet.outcome?.kind === "refused" && !changesEnd(String(sheet.source), text);
    sheet.source = text;
    const timer = setTimeout(() => this.#change([sheet], stateAtFirst(sheet)), TYPING_PAUSE_MS);
    this.#change([sheet], { kind: "typing" });
    sheet.stop = () => clearTimeout(timer);
  }

  resolve(sheets: readonly Sheet[]): void {
    this.#change(sheets, { kind: "waiting", isDraft: false });
  }

  /** Stops all work. What is finished stays. */
  cancel(): void {
    this.#change(this.sheets.filter(isPending), { kind: "cancelled" });
  }

  /** Asks first if that would lose text. */
  close(sheets: readonly Sheet[]): void {
    if (sheets.some(holdsOwnText) && !confirm("Discard the text that you typed, pasted or mended?")) return;
    this.notice = "";
    this.#drop(sheets);
    this.show(this.shown);
  }

  #ownName(): string {
    return freeName(OWN_NAME, new Set(this.sheets.map(({ name }) => name)));
  }

  #add(content: Pick<Sheet, "name" | "source" | "origin">): Sheet {
    const sheet = { ...content, state: stateAtFirst(content) };
    this.sheets.push(sheet);
    return sheet;
  }

  #drop(sheets: readonly Sheet[]): void {
    for (const sheet of sheets) sheet.stop?.();
    this.sheets = this.sheets.filter((sheet) => !sheets.includes(sheet));
  }

  #dropBlanks(): void {
    this.#drop(this.sheets.filter((sheet) => sheet.origin !== "file" && !holdsOwnText(sheet)));
  }

  #change(sheets: readonly Sheet[], state: State): void {
    for (const sheet of sheets) {
      sheet.stop?.();
      sheet.state = state;
      if (state.kind === "idle" || state.kind === "cancelled") sheet.outcome = undefined;
    }
    this.#advance();
  }

  /** Follows every change. Files are resolved one by one, but the one in view never waits for another. */
  #advance(): void {
    const isBusy = this.sheets.some(({ state }) => state.kind === "progress");
    const next = [this.shown, ...(isBusy ? [] : this.sheets)].find(({ state }) => state.kind === "waiting");
    if (next?.state.kind === "waiting") {
      const { name, source, state } = next;
      next.state = { kind: "progress", share: 0 };
      next.stop = startJob({ name, source, isDraft: state.isDraft }, (news) => this.#hear(next, news));
    }
    this.onChange?.();
  }

  #hear(sheet: Sheet, news: News): void {
    if (news.kind === "text") {
      sheet.source = news.text;
      sheet.format = news.format;
    } else if (news.kind === "noText") sheet.whyNoText = news.reason;
    else if (news.kind === "progress") sheet.state = news;
    else sheet.state = sheet.outcome = news;
    this.#advance();
  }
}

function stateAtFirst({
  source,
  origin,
  isBeingMended,
}: Pick<Sheet, "source" | "origin" | "isBeingMended">): State {
  return source === "" && origin === "own"
    ? { kind: "idle" }
    : { kind: "waiting", isDraft: origin === "own" && !isBeingMended };
}

function listed(heading: string, names: readonly string[]): string {
  const told = names.slice(0, MAX_NAMES_LISTED).map(printable).join(", ");
  const others = names.length - MAX_NAMES_LISTED;
  return told && `${heading}: ${told}${others > 0 ? ` and ${counted(others, "other")}` : ""}. `;
}
