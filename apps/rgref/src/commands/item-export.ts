import { defineCommand } from "@rungrad/core";
import { items } from "../services.js";

const COLUMNS = ["id", "name", "createdAt"] as const;

/** One record of RFC 4180. */
function csvLine(cells: readonly string[]): string {
  return `${cells.map((cell) => (/[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(",")}\r\n`;
}

export const exportItems = defineCommand({
  name: "export",
  summary: "Write all items as CSV",
  output: "raw",
  examples: ["rgref item export > items.csv"],
  related: ["item list"],
  async *run({ use }) {
    let text = csvLine(COLUMNS);
    for await (const item of (await use(items)).list()) {
      text += csvLine(COLUMNS.map((column) => item[column]));
      // Each chunk is a write of its own.
      if (text.length < 16_384) continue;
      yield text;
      text = "";
    }
    yield text;
  },
});
