export type OutputKind = "results" | "error";

/** `results-20261225T101530123Z.txt`: in UTC, sorted by time, and legal on Windows. */
export function outputName(kind: OutputKind, epochMilliseconds: number): string {
  return `${kind}-${new Date(epochMilliseconds).toISOString().replace(/[-:.]/g, "")}.txt`;
}

const NAME = /^(results|error)-(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z\.(\w+)$/;

/** The parts of an output's name, in any format. Undefined for any other name. */
export function parseOutputName(
  name: string,
): { kind: OutputKind; time: number; format: string } | undefined {
  const [, kind, year, month, day, hour, minute, second, millisecond, format] = NAME.exec(name) ?? [];
  if (!format) return undefined;
  const time = Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}.${millisecond}Z`);
  return { kind: kind as OutputKind, time, format };
}
