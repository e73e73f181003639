import type { Readable, Writable } from "node:stream";

export type Output = Writable & {
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly rows?: number;
};

/** All that a command takes from its process, so that tests can stand in for one. */
export interface ProcessIo {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Takes over Ctrl-C, for a command that has something to put away. */
  interruption(): AbortSignal;
}

export const EXIT = { done: 0, refused: 1, usage: 2, timedOut: 3, interrupted: 130 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** The local S3 server that the environment names, in the variables that AWS's own tools read. */
export function s3EndpointOf({ env }: ProcessIo): string | undefined {
  return env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL;
}
