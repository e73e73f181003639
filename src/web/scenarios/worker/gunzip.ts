import { Inflate, type ZStream } from "pako";
import { type Bytes, badGzip, inPieces, refuseUnlessPadding } from "../../../scenario/stream.ts";

/** A piece expands all at once, and to as much as a thousand times its size. */
const PIECE_SIZE = 16 * 1024;
/** The largest window, plus 16 for gzip alone. Left to itself, pako would also take zlib's own format. */
const GZIP_ONLY = 15 + 16;

/** Expands one or more members, which only zeros may follow. `DecompressionStream` takes just one, and no zeros. */
export async function* gunzip(compressed: Bytes): Bytes {
  let expander = new Expander();
  let isInPadding = false;
  for await (const piece of inPieces(compressed, PIECE_SIZE)) {
    if (expander.ended && piece[0] === 0) isInPadding = true;
    if (isInPadding) {
      refuseUnlessPadding(piece);
      continue;
    }
    // Where a member ends with its piece, pako would pass over the next.
    if (expander.ended) expander = new Expander();
    const { expanded, unread } = expander.expand(piece);
    yield* expanded;
    refuseUnlessPadding(unread);
    isInPadding = unread.length > 0;
  }
  if (!expander.ended) throw badGzip("truncated");
}

/** At a zero after a member, pako stops without an error. This tells what it left unread. */
class Expander extends Inflate {
  #stream: ZStream | undefined;

  constructor() {
    super({ windowBits: GZIP_ONLY });
  }

  override onStart(stream: ZStream): void {
    this.#stream = stream;
  }

  expand(piece: Uint8Array): { expanded: Uint8Array[]; unread: Uint8Array } {
    const expanded: Uint8Array[] = [];
    this.onData = (bytes) => expanded.push(bytes);
    this.push(piece);
    if (this.err) throw badGzip("damaged", this.msg);
    return { expanded, unread: piece.subarray(this.#stream?.next_in) };
  }
}
