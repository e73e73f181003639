import type { Standing } from "../../protocol/club-wire.ts";

/** Results are lost by it, the opponents' too, so it needs consent. */
export function agreesToStartAfresh({ name, version }: Standing): boolean {
  return confirm(
    `Start ${name} afresh? Their games leave the table, which then shows them as version ${version + 1}.`,
  );
}
