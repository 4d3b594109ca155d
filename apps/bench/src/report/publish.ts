import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { INCUR, installed, OCLIF } from "../installed.js";
import { PEERS } from "../programs.js";
import { benchFolder } from "../work-folder.js";
import { chart } from "./chart.js";
import type { Row } from "./rows.js";
import { type NodeRow, table } from "./table.js";

const docs = join(benchFolder, "../../docs");
const PAGE = join(docs, "performance.md");

/** The official builds. Others, such as conda-forge's, are slower to set up `process.stdout`, which would flatter us. */
const NODES: Record<string, string> = { 20: "20.20.2", 24: "24.24.0", 26: "26.15.1" };

/** The page says what each table holds, as in `<!-- start-up built on 20 24 -->`. */
const TABLE = /<!-- ([a-z -]+) on ([\d ]+) -->\n/g;

/** Measures again each table of docs/performance.md that holds one of the suites, and gives all its rows. */
export function publish(chosen: readonly string[], rounds: number): Row[] {
  rewrite("<!-- machine -->\n", machine());
  return [...readFileSync(PAGE, "utf8").matchAll(TABLE)].flatMap(([marker, names = "", majors = ""]) => {
    const suites = names.split(" ");
    if (!suites.some((suite) => chosen.includes(suite))) return [];
    const rows = majors.split(" ").flatMap((node) => measure(suites, node, rounds));
    rewrite(marker, table(rows));
    if (suites.includes("jobs"))
      writeFileSync(join(docs, "performance.svg"), chart(rows.filter(({ node }) => node === "24")));
    return rows.map(({ node, work, ...row }) => ({ work: `Node ${node}: ${work}`, ...row }));
  });
}

function measure(suites: readonly string[], node: string, rounds: number): NodeRow[] {
  const program = join(installed(`node-${process.platform}-${process.arch}@${NODES[node]}`), "bin/node");
  const argv = [join(benchFolder, "dist/main.js"), ...suites, `--rounds=${rounds}`, "--json"];
  const { result } = JSON.parse(String(execFileSync(program, argv, { stdio: ["ignore", "pipe", "inherit"] })));
  return result.map((row: Row) => ({ ...row, node }));
}

function rewrite(marker: string, text: string): void {
  const page = readFileSync(PAGE, "utf8");
  const start = page.indexOf(marker) + marker.length;
  writeFileSync(PAGE, `${page.slice(0, start)}\n${text}\n\n${page.slice(page.indexOf("<!-- end -->", start))}`);
}

function machine(): string {
  const peers = Object.entries(PEERS).map(([name, folder]) => {
    const { version } = JSON.parse(readFileSync(join(benchFolder, "node_modules", folder, "package.json"), "utf8"));
    return `${name} ${version}`;
  });
  const others = [OCLIF, INCUR].map((spec) => spec.replace(/(?!^)@/, " "));
  return `The machine is ${process.platform} ${process.arch}, with ${cpus().length} cores of ${cpus()[0]?.model}. Node is ${Object.values(NODES).join(", ")}.
The peers are ${[...peers, ...others].join(", ")}.`;
}
