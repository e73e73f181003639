import type { SubmitFilesProgress } from "../submit/submission.ts";
import { counted, grouped, inBytes } from "../text/counts.ts";
import type { Output } from "./process-io.ts";
import { ProgressBar } from "./progress.ts";

const TICK_MS = 100;
/** A little longer than the longest pause between two tries of a request. */
const OUTAGE_SHOWN_MS = 3000;
/** Smaller uploads go in one piece, so a bar of their bytes would never move. */
const SMALLEST_BAR_BYTES = 5 * 1024 * 1024;

/** One line for all the files: a bar while a large one is going up, and otherwise the counts. */
export class SubmitProgress {
  readonly #bar: ProgressBar;
  readonly #timer = setInterval(() => this.#draw(), TICK_MS);
  #state: SubmitFilesProgress | undefined;
  #outageShownUntil = 0;

  constructor(output: Output) {
    this.#bar = new ProgressBar(output, inBytes);
  }

  update(state: SubmitFilesProgress): void {
    this.#state = state;
    this.#outageShownUntil = 0;
  }

  noteOutage(): void {
    this.#outageShownUntil = Date.now() + OUTAGE_SHOWN_MS;
  }

  clear(): void {
    this.#bar.clear();
  }

  stop(): void {
    clearInterval(this.#timer);
    this.clear();
  }

  #draw(): void {
    if (!this.#state) return;
    const { files, finished, uploading, waiting, sentBytes, totalBytes } = this.#state;
    const done = files > 1 ? `${grouped(finished)} of ${counted(files, "file")} done. ` : "";
    if (Date.now() < this.#outageShownUntil) {
      this.#bar.say(`${done}AWS is not answering; trying again`);
    } else if (Math.max(sentBytes, totalBytes) >= SMALLEST_BAR_BYTES) {
      this.#bar.update(sentBytes, sentBytes > totalBytes ? 0 : totalBytes);
    } else if (totalBytes > 0) {
      this.#bar.say(`${done}Uploading ${counted(uploading, "file")}`);
    } else if (uploading === 0 && waiting > 0) {
      // While standard input is being read, a line would only get in the way of someone who is typing.
      this.#bar.say(`${done}Waiting for ${counted(waiting, "result")}`);
    }
  }
}
