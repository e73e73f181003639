import { nextIn, validPartOf } from "../../../scenario/draft.ts";
import { editableText, fileOf, isText } from "../../../scenario/editing.ts";
import { withPicture } from "../../../scenario/pictured-report.ts";
import { ScenarioRefusal } from "../../../scenario/refusal.ts";
import { formatResult } from "../../../scenario/report.ts";
import { type Bytes, isGzip, joined, readStream, uncompressed } from "../../../scenario/stream.ts";
import { Tracer } from "../../../scenario/symbols.ts";
import { counted } from "../../../text/counts.ts";
import type { Job, JobResult, News, Resolved } from "../messages.ts";
import { gunzip } from "./gunzip.ts";

/** In bytes. Beyond this, resolving after every few keys would lag. */
const MAX_EDITABLE_LENGTH = 1_000_000;
const CHUNK_SIZE = 1 << 20;
const MAX_LINES_SHOWN = 200;
/** How long work goes on before it tells its progress and listens for a cancellation. */
const STINT_MS = 100;
const SALT = Math.random() * 2 ** 32;

/** Resolves one scenario, telling its text and progress on the way. It never rejects. */
export async function carryOut(
  job: Job,
  tell: (news: News) => void,
  signal: AbortSignal,
): Promise<JobResult> {
  const { source } = job;
  const file = source instanceof Blob ? source : new Blob([fileOf(source)]);
  try {
    const opened = source instanceof Blob ? await openForEditing(file, signal) : undefined;
    if (opened) tell(opened);
    const text = opened?.kind === "text" ? opened.text : undefined;
    const bytes = bytesOf(file, signal, (share) => tell({ kind: "progress", share }));
    return await resolve(bytes, job).catch((error) => {
      if (error instanceof ScenarioRefusal) return refuse(error, { ...job, source: text ?? source }, signal);
      throw error;
    });
  } catch (error) {
    return { kind: "failed", message: reasonFor(error) };
  }
}

async function refuse(refusal: ScenarioRefusal, job: Job, signal: AbortSignal): Promise<JobResult> {
  const { name, source, isDraft } = job;
  const hasText = typeof source === "string";
  const valid = hasText && source.length <= MAX_EDITABLE_LENGTH && validPartOf(source, SALT);
  const { findings } = valid ? await resolve(bytesOf(new Blob([fileOf(valid)]), signal), job, true) : {};
  const next = isDraft && hasText && nextIn(source, refusal);
  if (next) return { kind: "unfinished", next, findings };
  const output = new Blob([`${refusal.listedIn(name)}\n`], { type: "text/plain" });
  return { kind: "refused", mistakes: refusal.problems, hasMore: refusal.hasMoreProblems, output, findings };
}

async function resolve(bytes: Bytes, { source, area }: Job, allowsFewerShips = false): Promise<Resolved> {
  const isTraced = area && typeof source === "string" && source.length <= MAX_EDITABLE_LENGTH;
  const tracer = isTraced ? new Tracer() : undefined;
  const options = { salt: SALT, allowsFewerShips };
  const { report, picture } = await withPicture(
    (onShots) => readStream(bytes, { ...options, ...(tracer?.watching(onShots) ?? { onShots }) }),
    area,
  );
  const { ships, totals, warnings } = report;
  const notes = warnings.map((warning) => `Warning: ${warning}.`);
  if (ships.length > MAX_LINES_SHOWN) notes.unshift(`The download has all ${counted(ships.length, "line")}.`);
  const firstLines = formatResult({ ships: ships.slice(0, MAX_LINES_SHOWN) });
  const output = new Blob([formatResult(report)], { type: "text/plain" });
  const symbols = tracer?.symbolsOf(report) ?? [];
  return { kind: "resolved", output, findings: { totals, firstLines, notes, picture, symbols } };
}

async function* bytesOf(file: Blob, signal: AbortSignal, onProgress?: (share: number) => void): Bytes {
  let bytesRead = 0;
  async function* chunks(): AsyncGenerator<Uint8Array, void> {
    for (; bytesRead < file.size; bytesRead += CHUNK_SIZE)
      yield new Uint8Array(await file.slice(bytesRead, bytesRead + CHUNK_SIZE).arrayBuffer());
  }

  let stintEnd = performance.now() + STINT_MS;
  for await (const chunk of uncompressed(chunks(), gunzip)) {
    yield chunk;
    if (performance.now() < stintEnd) continue;
    onProgress?.(bytesRead / file.size);
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    stintEnd = performance.now() + STINT_MS;
  }
}

/** The file's text, or else the reason why it cannot be edited. */
async function openForEditing(file: Blob, signal: AbortSignal): Promise<News> {
  const noText = (reason: string): News => ({ kind: "noText", reason });
  let content: Uint8Array = new Uint8Array();
  try {
    for await (const chunk of bytesOf(file, signal)) {
      content = joined(content, chunk);
      if (content.length > MAX_EDITABLE_LENGTH) break;
    }
  } catch (error) {
    if (error instanceof ScenarioRefusal)
      return noText("It cannot be unpacked, so there is no text to show.");
    throw error;
  }
  if (!isText(content)) return noText("It is not text that can be shown here.");
  if (content.length > MAX_EDITABLE_LENGTH) {
    const isPacked = isGzip(new Uint8Array(await file.slice(0, 2).arrayBuffer()));
    const limit = `Only text of up to ${MAX_EDITABLE_LENGTH / 1e6} MB can be shown and mended here`;
    return noText(isPacked ? `${limit}, and this unpacks to more.` : `${limit}.`);
  }
  const editable = editableText(content);
  return editable
    ? { kind: "text", ...editable }
    : noText("Part of it is not text, so it cannot be shown here.");
}

function reasonFor(error: unknown): string {
  return error instanceof DOMException
    ? "The file cannot be read. If it has changed or moved since you chose it, choose it again."
    : `This browser could not finish it (${error}). Try the command: battleship resolve FILE.`;
}
