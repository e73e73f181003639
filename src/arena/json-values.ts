import JSON5 from "json5";

/** An item of a JSON file, and the line on which it starts. */
interface Located {
  readonly value: unknown;
  readonly line: number;
}

/** The text is not JSON. */
export class JsonMistake extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

interface Piece {
  readonly text: string;
  readonly line: number;
  /** The lines on which the lists directly inside it start. */
  readonly innerLines: readonly number[];
}

const TOKEN = /"(?:\\.|[^"\\\n])*"|[[\]{}\n]|[^\s"[\]{}]+|"/g;

/** The values of a text that holds any number of them, however indented. A list of lists gives each inner list. */
export function* valuesIn(text: string): Generator<Located> {
  for (const piece of piecesOf(text.replace(/\r\n?/g, "\n"))) {
    const value = parse(piece);
    if (Array.isArray(value) && Array.isArray(value[0])) {
      yield* value.map((item, index) => ({ value: item, line: piece.innerLines[index] ?? piece.line }));
    } else {
      yield { value, line: piece.line };
    }
  }
}

/** Splits the text wherever all brackets are closed. A comma between two pieces is allowed. */
function* piecesOf(text: string): Generator<Piece> {
  let [line, depth] = [1, 0];
  let open: { start: number; line: number; innerLines: number[] } | undefined;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "\n") line++;
    if (token === "\n" || (token === "," && !open)) continue;
    open ??= { start: index, line, innerLines: [] };
    if (token === "[" && depth === 1) open.innerLines.push(line);
    if (token === "[" || token === "{") depth++;
    if (token === "]" || token === "}") depth--;
    if (depth > 0) continue;
    yield { ...open, text: text.slice(open.start, index + token.length) };
    open = undefined;
  }
  if (open) yield { ...open, text: text.slice(open.start) };
}

/** The built-in parser is quicker, but only JSON5 always says where the mistake is. */
function parse({ text, line }: Piece): unknown {
  try {
    return JSON.parse(text);
  } catch {
    try {
      return JSON5.parse(text);
    } catch (error) {
      const { message, lineNumber } = error as SyntaxError & { lineNumber: number };
      if (message.includes("end of input")) throw new JsonMistake("a bracket or quote is never closed", line);
      const advice = "look here and just before for a missing or extra comma, quote or bracket";
      throw new JsonMistake(`this is not JSON; ${advice}`, line + lineNumber - 1);
    }
  }
}
