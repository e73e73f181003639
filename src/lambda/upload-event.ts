import type { S3EventRecord, SQSRecord } from "aws-lambda";

/** A notification from S3, its test event (which has no records), or messages from the on-failure queue. */
export interface UploadEvent {
  readonly Records?: readonly (S3EventRecord | SQSRecord)[];
}

export function s3RecordsIn({ Records = [] }: UploadEvent): S3EventRecord[] {
  return Records.flatMap((record) => {
    if ("s3" in record) return record;
    // Lambda queues a failed invocation with its event under `requestPayload`.
    const { requestPayload } = JSON.parse(record.body ?? "{}") as { requestPayload?: UploadEvent };
    if (!requestPayload) throw new Error("The record is neither an S3 notification nor a failed invocation");
    return s3RecordsIn(requestPayload);
  });
}
