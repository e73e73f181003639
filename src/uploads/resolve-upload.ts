import { resolveForFormats } from "../resolver/resolve-for-formats.ts";
import { SCENARIO_LIMITS } from "../scenario/limits.ts";
import { FORMATS, type Format, type Resolution } from "../scenario/output-formats.ts";
import { ScenarioRefusal, tooLarge } from "../scenario/refusal.ts";
import type { Report } from "../scenario/report.ts";
import type { ObjectStore } from "../storage/object-store.ts";
import { printable } from "../text/printable.ts";
import { goneText, warningsMetadata } from "./output-metadata.ts";
import { type Published, publish, recoverOutput } from "./publish.ts";
import type { Upload } from "./upload.ts";

export type AnsweredUpload = Published &
  (
    | { readonly status: "resolved"; readonly report: Report }
    | { readonly status: "refused"; readonly refusal: ScenarioRefusal }
    | { readonly status: "gone" }
  );

/**
 * Writes the upload's one text output, a result or an error file, after the formats that it asks for. It throws
 * only for faults of the infrastructure, and may be called again, or twice at once, for the same upload.
 */
export async function resolveUpload(upload: Upload, outputs: ObjectStore): Promise<AnsweredUpload> {
  const reading = await read(upload);
  if (reading instanceof ScenarioRefusal) {
    const output = await publish(upload, outputs, {
      kind: "error",
      render: (format) => format.refusal?.(reading, upload.key),
    });
    return { status: "refused", refusal: reading, ...output };
  }
  if (reading) {
    const output = await publish(upload, outputs, {
      kind: "results",
      metadata: warningsMetadata(reading.report.warnings),
      render: (format) => format.result(reading, upload.key),
    });
    return { status: "resolved", report: reading.report, ...output };
  }

  const earlier = await recoverOutput(upload, outputs);
  if (earlier) return { status: "gone", outputKey: earlier, repeated: true };
  if (upload.mayYetAppear) {
    throw new Error(
      `${printable(upload.key)} is missing, but too new to count as deleted; it needs another try`,
    );
  }
  const text = goneText(upload.key);
  const render = (format: Format): string | undefined => (format === FORMATS.txt ? text : undefined);
  return { status: "gone", ...(await publish(upload, outputs, { kind: "error", render })) };
}

async function read(upload: Upload): Promise<Resolution | ScenarioRefusal | undefined> {
  if (upload.size > SCENARIO_LIMITS.bytes) return tooLarge(SCENARIO_LIMITS.bytes);
  try {
    const content = await upload.open();
    return content && (await resolveForFormats(upload.formats ?? [], content));
  } catch (error) {
    if (error instanceof ScenarioRefusal) return error;
    throw error;
  }
}
