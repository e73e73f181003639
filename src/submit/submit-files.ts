import type { SubmitFilesRequest, SubmitTarget, SubmittedFile } from "./submission.ts";

/**
 * Uploads files and folders to a deployed stack, several at once, and gives what came of each file in the order given.
 * Files are chosen and named as in a local batch. One that fails does not stop the others: it throws only a
 * `SubmitError` with the code `setup`, or the signal's reason. Leaving the loop stops the uploads that remain.
 * The AWS SDK is loaded at the first call.
 */
export async function* submitFiles(
  paths: readonly string[],
  options: SubmitTarget & SubmitFilesRequest = {},
): AsyncGenerator<SubmittedFile, void> {
  const { submitBatch } = await import("./aws/batch.ts");
  yield* submitBatch(paths, options);
}
