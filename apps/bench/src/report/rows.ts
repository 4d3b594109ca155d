import type { Times } from "../race.js";

/** One comparison. */
export interface Row {
  work: string;
  /** The measurements, in milliseconds unless there is a `unit`. */
  ms: Times;
  unit?: string;
  ratio?: number;
  limit?: number;
  goal?: number;
}

/** The first of two measurements against the second. */
export function ratioRow(work: string, ms: Times, limit?: number, goal?: number): Row {
  const [ours = Number.NaN, theirs = Number.NaN] = Object.values(ms);
  return { work, ms, ratio: ours / theirs, limit, goal };
}

export const isOver = ({ ratio = 0, limit = Number.POSITIVE_INFINITY }: Row) => Number(ratio.toFixed(2)) > limit;

export function measurementsText({ ms, unit = "ms" }: Row): string {
  const parts = Object.entries(ms).map(([name, value]) => `${name} ${value.toFixed(value < 100 ? 1 : 0)}`);
  return `${parts.join(", ")} ${unit}`;
}

export function rowsText(rows: readonly Row[]): string {
  return rows
    .map((row) => {
      const limit = row.limit ? ` (${isOver(row) ? "OVER its " : ""}limit ${row.limit})` : "";
      return `${row.work}${row.ratio === undefined ? "" : `: ${row.ratio.toFixed(2)}${limit}`}\n  ${measurementsText(row)}`;
    })
    .join("\n");
}
