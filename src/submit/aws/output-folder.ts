import type { Readable } from "node:stream";
import {
  GetObjectCommand,
  type GetObjectCommandOutput,
  paginateListObjectsV2,
  type S3Client,
} from "@aws-sdk/client-s3";
import { FORMATS } from "../../scenario/output-formats.ts";
import { isMissingObject } from "../../storage/s3-client.ts";
import { keyBeside, outputFolder } from "../../uploads/output-keys.ts";
import { GONE, type ObjectVersion, originMetadata, warningsIn } from "../../uploads/output-metadata.ts";
import { type Submission, SubmitError, type SubmitRequest } from "../submission.ts";

const TEXT_OUTPUT = /(results|error)-\d{8}T\d{9}Z\.txt$/;
/** A listing goes back this many outputs, because S3's servers differ a little in their clocks. */
const OVERLAP = 300;

/** The folder in which one upload's output will appear, among those of all other uploads to the same key. */
export class OutputFolder {
  readonly url: string;
  readonly #s3: S3Client;
  readonly #bucket: string;
  readonly #prefix: string;
  readonly #request: SubmitRequest;
  #ranges: { Prefix: string; StartAfter?: string | undefined }[];
  #others = new Set<string>();

  constructor(s3: S3Client, bucket: string, request: SubmitRequest) {
    this.#s3 = s3;
    this.#bucket = bucket;
    this.#request = request;
    this.#prefix = `${outputFolder(request.key, request.formats)}/`;
    this.#ranges = [{ Prefix: this.#prefix }];
    this.url = `s3://${bucket}/${this.#prefix}`;
  }

  /** Comes before the upload. Names sort by time, so of a long folder only the end is listed again. */
  async noteEarlierOutputs(): Promise<void> {
    const keys = await this.#list(this.#request.signal);
    this.#others = new Set(keys);
    if (keys.length <= OVERLAP) return;
    this.#ranges = [`${this.#prefix}results-`, `${this.#prefix}error-`].map((Prefix) => ({
      Prefix,
      StartAfter: keys.filter((key) => key.startsWith(Prefix)).at(-OVERLAP),
    }));
  }

  /** The upload's output, if it has come. The deadline cuts the listing short, but never a download. */
  async find(upload: ObjectVersion, deadline: AbortSignal): Promise<Submission | undefined> {
    for (const key of await this.#list(deadline)) {
      const submission = !this.#others.has(key) && (await this.#readIfFrom(upload, key));
      if (submission) return submission;
      this.#others.add(key);
    }
    return undefined;
  }

  async #readIfFrom(upload: ObjectVersion, outputKey: string): Promise<Submission | undefined> {
    const { Body, Metadata = {} } = (await this.#get(outputKey)) ?? {};
    // Without versions only the ETag is compared. An output for the same content holds the same answer.
    if (!Body || Object.entries(originMetadata(upload)).some(([name, value]) => Metadata[name] !== value)) {
      (Body as Readable | undefined)?.destroy();
      return undefined;
    }
    const text = await Body.transformToString();
    const status = outputKey.startsWith(`${this.#prefix}error-`) ? "refused" : "resolved";
    if (status === "refused" && text.endsWith(`:0:0: ${GONE}\n`))
      throw new SubmitError(
        "replaced",
        `${GONE}; submit it again, and keep versioning on for the input bucket`,
      );

    const submission: Submission = { status, outputKey, text, warnings: warningsIn(Metadata) };
    for (const format of this.#request.formats ?? []) {
      if (status === "refused" && !FORMATS[format].refusal) continue;
      const content = await (await this.#get(keyBeside(outputKey, format)))?.Body?.transformToString();
      // Then this output answers another upload of the same content, which asked for fewer formats.
      if (content === undefined) return undefined;
      Object.assign(submission, format === "json" ? { answer: JSON.parse(content) } : { [format]: content });
    }
    return submission;
  }

  async #list(abortSignal: AbortSignal | undefined): Promise<string[]> {
    const names: string[] = [];
    for (const range of this.#ranges) {
      // Encoded, because XML cannot hold every key. An output's own name is the same either way.
      const query = { ...range, Bucket: this.#bucket, Delimiter: "/", EncodingType: "url" as const };
      for await (const { Contents = [] } of paginateListObjectsV2({ client: this.#s3 }, query, {
        abortSignal,
      }))
        names.push(...Contents.flatMap(({ Key }) => Key?.match(TEXT_OUTPUT)?.[0] ?? []));
    }
    return names.map((name) => this.#prefix + name);
  }

  #get(Key: string): Promise<GetObjectCommandOutput | undefined> {
    return this.#s3
      .send(new GetObjectCommand({ Bucket: this.#bucket, Key }), { abortSignal: this.#request.signal })
      .catch((error) => (isMissingObject(error) ? undefined : Promise.reject(error)));
  }
}
