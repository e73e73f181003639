import { grouped, inBytes } from "../../text/counts.ts";

interface Size {
  readonly bytes: number;
  readonly files: number;
}

/** The most that one submission may hold, with its ZIPs unpacked. */
const SUBMISSION_LIMIT: Size = { bytes: 512 * 1024 ** 2, files: 50_000 };

export class PastLimitError extends Error {}

/** Adds up a size before anything is written, so that what is past the limit is refused without being copied. */
export class SizeLimit {
  bytes = 0;
  files = 0;
  readonly #limit: Size;

  constructor(limit: Size = SUBMISSION_LIMIT) {
    this.#limit = limit;
  }

  add(bytes: number, files = 1): void {
    this.bytes += bytes;
    this.files += files;
    if (this.bytes > this.#limit.bytes)
      throw new PastLimitError(`it is past the limit of ${inBytes(this.#limit.bytes)}`);
    if (this.files > this.#limit.files)
      throw new PastLimitError(`it is past the limit of ${grouped(this.#limit.files)} files`);
  }
}
