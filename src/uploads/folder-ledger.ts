import type { ObjectStore } from "../storage/object-store.ts";
import { digest } from "../system/digest.ts";

/** The file that was last resolved at a key. */
export interface LedgerEntry {
  readonly stamp: string;
  readonly identity: string;
  /** Old data folders lack this, so their outputs stay when a file grows. */
  readonly outputKey?: string | undefined;
}

interface LedgerPage {
  readonly entry: LedgerEntry | undefined;
  replace(entry: LedgerEntry): Promise<unknown>;
}

export async function openLedgerAt(ledger: ObjectStore, key: string): Promise<LedgerPage> {
  const stored = await ledger.read(digest(key));
  return {
    entry: parse(stored?.text),
    replace: (entry) =>
      ledger.write(digest(key), JSON.stringify(entry), { replaces: stored?.version ?? null }),
  };
}

/** A damaged entry counts as none. The file is then resolved again, and finds its own output if that is still there. */
function parse(text = "{}"): LedgerEntry | undefined {
  try {
    const entry = JSON.parse(text);
    return typeof entry.stamp === "string" && typeof entry.identity === "string" ? entry : undefined;
  } catch {
    return undefined;
  }
}
