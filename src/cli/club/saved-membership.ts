import * as z from "zod/mini";
import type { ClubLink } from "../../client/club-link.ts";
import { digest } from "../../system/digest.ts";
import type { ProcessIo } from "../process-io.ts";
import { TokenFolder } from "../token-folder.ts";

const FORMAT = 1;
const FILE = z.object({ format: z.literal(FORMAT), name: z.string(), secret: z.string() });

/** A member's token; or the `Idempotency-Key` of a request to join, kept until its outcome is known. */
type Kind = "token" | "key";

interface SavedSecret {
  readonly name: string;
  readonly secret: string;
}

/** The secrets with which one name comes back to one club. Each has its own file, so a request never overwrites a token. */
export class SavedMembership {
  readonly #folder: TokenFolder;
  readonly #stem: string;

  constructor(env: ProcessIo["env"], { server, id }: ClubLink, name: string) {
    this.#folder = new TokenFolder(env, server, {
      folder: "clubs",
      what: "the club's token",
      advice: "Upgrade; or delete it, and ask the organiser for a new token",
    });
    this.#stem = digest(`${id} ${name.trim().toLowerCase()}`).slice(0, 32);
  }

  read(kind: Kind): Promise<SavedSecret | undefined> {
    return this.#folder.read(this.#fileNameOf(kind), FILE);
  }

  save(kind: Kind, { name, secret }: SavedSecret): Promise<void> {
    return this.#folder.save(this.#fileNameOf(kind), { format: FORMAT, name, secret });
  }

  forget(kind: Kind): Promise<void> {
    return this.#folder.forget(this.#fileNameOf(kind));
  }

  #fileNameOf(kind: Kind): string {
    return `${this.#stem}.${kind}.json`;
  }
}
