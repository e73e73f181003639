import type { SubmitFilesRequest } from "./submission.ts";

/** One file on its way. A `size` of 0 means that it is unknown. */
interface Transfer {
  readonly size: number;
  readonly sent: number;
  readonly isUploaded: boolean;
}

/** Adds up the files of a batch, and tells the listener after each change. */
export class BatchProgress {
  readonly #files: number;
  readonly #listener: SubmitFilesRequest["onProgress"];
  /** By key. Uploads to one key take turns. */
  readonly #transfers = new Map<string, Transfer>();
  #finished = 0;

  constructor(files: number, listener: SubmitFilesRequest["onProgress"]) {
    this.#files = files;
    this.#listener = listener;
  }

  update(key: string, change: Partial<Transfer>): void {
    const before = this.#transfers.get(key) ?? { size: 0, sent: 0, isUploaded: false };
    this.#transfers.set(key, { ...before, ...change });
    this.#tell();
  }

  finish(key: string): void {
    this.#transfers.delete(key);
    this.#finished++;
    this.#tell();
  }

  #tell(): void {
    const uploads = [...this.#transfers.values()].filter(({ isUploaded }) => !isUploaded);
    this.#listener?.({
      files: this.#files,
      finished: this.#finished,
      uploading: uploads.length,
      waiting: this.#transfers.size - uploads.length,
      sentBytes: uploads.reduce((total, { sent }) => total + sent, 0),
      totalBytes: uploads.reduce((total, { size }) => total + size, 0),
    });
  }
}
