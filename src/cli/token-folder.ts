import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import type * as z from "zod/mini";
import { digest } from "../system/digest.ts";
import { attempt } from "../system/errors.ts";
import { unlessMissing, writeAtomically } from "../system/files.ts";
import { OWNER_ONLY } from "../system/owner-only.ts";
import type { ProcessIo } from "./process-io.ts";

/** One kind of saved token, and the words for it in a message. */
interface TokenKind {
  /** The name of its folder in `BATTLESHIP_HOME`. */
  readonly folder: string;
  /** What is saved, as in "cannot save your seat". */
  readonly what: string;
  /** What to do about a file that cannot be opened. */
  readonly advice: string;
}

/** JSON files that only their owner can read. They are filed by server, so that no token is ever sent to another. */
export class TokenFolder {
  readonly #path: string;
  readonly #kind: TokenKind;

  constructor(env: ProcessIo["env"], server: string, kind: TokenKind) {
    const home = env.BATTLESHIP_HOME || join(homedir(), ".battleship");
    this.#path = join(home, kind.folder, digest(server).slice(0, 16));
    this.#kind = kind;
  }

  async fileNames(): Promise<string[]> {
    const names = (await unlessMissing(readdir(this.#path))) ?? [];
    return names.filter((name) => name.endsWith(".json"));
  }

  /** Undefined where there is no such file. */
  async read<T>(fileName: string, schema: z.ZodMiniType<T>): Promise<T | undefined> {
    const path = join(this.#path, fileName);
    const text = await attempt(`read ${path}`, unlessMissing(readFile(path, "utf8")));
    try {
      return text === undefined ? undefined : schema.parse(JSON.parse(text));
    } catch (cause) {
      throw new Error(`${path} is damaged, or from a later release. ${this.#kind.advice}`, { cause });
    }
  }

  async save(fileName: string, content: object): Promise<void> {
    const saving = `save ${this.#kind.what} (see BATTLESHIP_HOME)`;
    await attempt(saving, mkdir(this.#path, { recursive: true, mode: 0o700 }));
    await attempt(saving, writeAtomically(join(this.#path, fileName), JSON.stringify(content), OWNER_ONLY));
  }

  forget(fileName: string): Promise<void> {
    return rm(join(this.#path, fileName), { force: true });
  }
}
