import { printable } from "../text/printable.ts";

const SYSTEM_REASONS: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of the path is not a folder",
  EEXIST: "a file of that name is in the way",
  EACCES: "permission denied",
  ELOOP: "its links lead round in a circle",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be larger than the system allows",
  EROFS: "the disk is read-only",
  ECONNREFUSED: "nothing is listening there",
  ENOTFOUND: "no host has that name",
  EADDRINUSE: "the port is in use; choose another with --port",
};

/** Why something failed, in plain words that are safe to print. */
export function reasonFor(error: unknown): string {
  const { code = "", message = String(error) } = error as NodeJS.ErrnoException;
  return SYSTEM_REASONS[code] ?? printable(message);
}

export function rootCauseOf(error: Error): Error {
  return error.cause instanceof Error ? rootCauseOf(error.cause) : error;
}

/** Makes an error say what was being done: `cannot write to out: permission denied`. */
export async function attempt<T>(what: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (cause) {
    throw new Error(`cannot ${what}: ${reasonFor(cause)}`, { cause });
  }
}
