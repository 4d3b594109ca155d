import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { PEERS } from "../programs.js";
import { benchFolder } from "../work-folder.js";
import { chart } from "./chart.js";
import { isOver, measurementsText, type Row } from "./rows.js";

const docs = join(benchFolder, "../../docs");

/** Rewrites this Node's table in docs/performance.md. The chart is of the oldest Node that is supported. */
export function publish(rows: readonly Row[], rounds: number): void {
  const major = Number.parseInt(process.versions.node, 10);
  const file = join(docs, "performance.md");
  const page = readFileSync(file, "utf8");
  const section = new RegExp(`(?<=<!-- node ${major} -->\\n)[^]*?(?=<!-- end -->)`);
  if (!section.test(page)) throw new Error(`${file} has no section for Node ${major}.`);
  writeFileSync(
    file,
    page.replace(section, () => `\n${conditions(rounds)}\n\n${table(rows)}\n\n`),
  );
  if (major === 20) writeFileSync(join(docs, "performance.svg"), chart(rows));
}

function conditions(rounds: number): string {
  const peers = Object.entries(PEERS).map(([name, folder]) => {
    const { version } = JSON.parse(readFileSync(join(benchFolder, "node_modules", folder, "package.json"), "utf8"));
    return `${name} ${version}`;
  });
  const machine = `${process.platform} ${process.arch}, ${cpus().length} cores of ${cpus()[0]?.model}`;
  return `Node ${process.versions.node} on ${machine}; ${rounds} rounds. Peers: ${peers.join(", ")}.`;
}

function table(rows: readonly Row[]): string {
  const lines = rows.map((row) => {
    const ratio = row.ratio?.toFixed(2) ?? "";
    return [
      row.work,
      isOver(row) ? `**${ratio}, over**` : ratio,
      row.limit ?? "",
      row.goal ?? "",
      measurementsText(row),
    ];
  });
  const header = [["Work", "Ratio", "Limit", "Goal", "Measured"], Array(5).fill("---")];
  return [...header, ...lines].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
