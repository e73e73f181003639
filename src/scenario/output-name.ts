export type OutputKind = "results" | "error";

/** `results-20261225T101530123Z.txt`: in UTC, sorted by time, and legal on Windows. */
export function outputName(kind: OutputKind, epochMilliseconds: number): string {
  return `${kind}-${new Date(epochMilliseconds).toISOString().replace(/[-:.]/g, "")}.txt`;
}
