import { figure, measurementsText, type Row } from "./rows.js";

export type NodeRow = Row & { node: string };

/** A Markdown table, with the Nodes of each piece of work together. Rows that measure the same things get a column for each. */
export function table(measured: readonly NodeRow[]): string {
  const works = [...new Set(measured.map(({ work }) => work))];
  const rows = works.flatMap((work) => measured.filter((row) => row.work === work));
  const names = [...new Set(rows.flatMap(({ ms }) => Object.keys(ms)))];
  const isUniform = rows.every(({ ms, unit }) => !unit && Object.keys(ms).length >= names.length - 1);

  const columns = new Map<string, (row: NodeRow, index: number) => string | undefined>();
  columns.set("Work", ({ work }, index) => (work === rows[index - 1]?.work ? "" : work));
  if (rows.some(({ node }) => node !== rows[0]?.node)) columns.set("Node", ({ node }) => node);
  if (rows.some(({ ratio }) => ratio !== undefined)) columns.set("Ratio", ({ ratio }) => ratio?.toFixed(2));
  if (!isUniform) columns.set("Measured", measurementsText);
  else for (const name of names) columns.set(name, ({ ms }) => (name in ms ? figure(Number(ms[name])) : ""));

  const header = [...columns.keys()];
  const body = rows.map((row, index) => [...columns.values()].map((cell) => cell(row, index) ?? ""));
  return [header, header.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
