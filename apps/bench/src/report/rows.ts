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

/** Ours against the least of the other measurements. */
export function againstFastest(work: string, { rungrad, ...others }: Times, limit?: number, goal?: number): Row {
  const ratio = Number(rungrad) / Math.min(...Object.values(others));
  return { work, ms: { rungrad: Number(rungrad), ...others }, ratio, limit, goal };
}

export const figure = (value: number) => value.toFixed(value < 100 ? 1 : 0);

const isOver = ({ ratio = 0, limit = Number.POSITIVE_INFINITY }: Row) => Number(ratio.toFixed(2)) > limit;

export function measurementsText({ ms, unit = "ms" }: Row): string {
  const parts = Object.entries(ms).map(([name, value]) => `${name} ${figure(value)}`);
  return `${parts.join(", ")} ${unit}`;
}

export function rowsText(rows: readonly Row[]): string {
  return rows
    .map((row) => {
      const limit = row.limit ? ` (${isOver(row) ? "OVER its " : ""}limit ${row.limit})` : "";
      const goal = row.goal ? ` (goal ${row.goal})` : "";
      return `${row.work}${row.ratio === undefined ? "" : `: ${row.ratio.toFixed(2)}${limit}${goal}`}\n  ${measurementsText(row)}`;
    })
    .join("\n");
}
