import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { apiTool, PLUGINS } from "../api-tools.js";
import { built } from "../built.js";
import { directoryDocument, githubDocument } from "../installed.js";
import { rungradCommands, rungradProgram } from "../programs.js";
import { fewer, interleave, overheads, runOnce } from "../race.js";
import { type Row, ratioRow } from "../report/rows.js";
import { RUNGRAD, workFolder, write } from "../work-folder.js";

export async function openapi(rounds: number): Promise<Row[]> {
  const largest = directoryDocument("microsoft.com/graph-beta");
  return [
    ...(await listings(built(apiTool("github", githubDocument())), rounds)),
    await compiling("GitHub's document", githubDocument(), Math.ceil(rounds / 30)),
    await compiling("Microsoft Graph's document", largest, fewer(fewer(rounds))),
  ];
}

async function listings(tool: string, rounds: number): Promise<Row[]> {
  const small = built(write("small.mjs", rungradProgram(rungradCommands(1), PLUGINS)));
  const tab = (file: string, line: string, prints: string) => ({
    argv: [file, "__complete", "--", "bash", line, line.slice(line.lastIndexOf(" ") + 1)],
    prints,
  });
  const entrants = {
    help: { argv: [tool, "--help"], prints: "repos" },
    commandHelp: { argv: [tool, "repos", "get", "--help"], prints: "Get a repository" },
    tab: tab(tool, "t rep", "repos"),
    groupTab: tab(tool, "t repos get-rel", "get-release"),
    smallHelp: { argv: [small, "--help"], prints: "hello" },
    smallTab: tab(small, "t he", "hello"),
  };
  const { beyond } = await overheads(entrants, rounds, "cjs");
  const row = (work: string, large: number, one: number) =>
    ratioRow(`${work} in GitHub's tool, against a one-command tool`, { "1,234 commands": large, one }, 2, 1.3);
  return [
    row("Help", beyond.help, beyond.smallHelp),
    row("Help in the largest group", beyond.commandHelp, beyond.smallHelp),
    row("One Tab", beyond.tab, beyond.smallTab),
    row("One Tab in the largest group", beyond.groupTab, beyond.smallTab),
  ];
}

/** The whole process of the compiler, against `JSON.parse` alone. */
async function compiling(name: string, document: string, rounds: number): Promise<Row> {
  const script = `const text = require("node:fs").readFileSync(process.argv[2], "utf8");
const start = performance.now(); JSON.parse(text); console.log(performance.now() - start);`;
  const parser = write("openapi/parse.cjs", script);
  function compile(): number {
    rmSync(join(workFolder, "openapi/out"), { recursive: true, force: true });
    return runOnce({ argv: [RUNGRAD, "openapi", document, "--out", "openapi/out"], prints: " commands in " }).elapsed;
  }
  const ms = await interleave({ compile, parse: () => Number(runOnce({ argv: [parser, document] }).stdout) }, rounds);
  return ratioRow(
    `Compiling ${name} (${Math.round(statSync(document).size / 1e6)} MB), against parsing it`,
    ms,
    30,
    10,
  );
}
