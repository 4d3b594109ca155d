import { ROW, rowCount } from "../job-programs.js";
import { rungradProgram } from "../programs.js";
import { type Entrant, fewer, interleave, mapValues, race, runOnce } from "../race.js";
import { type Row, ratioRow } from "../report/rows.js";
import { write } from "../work-folder.js";

const PRELUDE = `process.on("exit", () => process.getBuiltinModule("fs").writeSync(2, String(process.resourceUsage().maxRSS)));
${ROW} const rows = () => Array.from({ length: 200_000 }, (_, id) => row(id));`;

/** In MiB. On Linux a program's peak starts at the size of the process that it was forked from, so a shell starts it. */
function peakOf(entrant: Entrant): number {
  const argv = ["-c", '"$@"; exit $?', "sh", process.execPath, ...entrant.argv];
  return Number(runOnce({ ...entrant, program: "sh", argv }).stderr) / 1024;
}

export async function largeOutput(rounds: number): Promise<Row[]> {
  const command = 'defineCommand({ name: "list", summary: "List", run: rows })';
  const files = {
    rungrad: write("rows-rungrad.mjs", PRELUDE + rungradProgram(command)),
    bare: write("rows-bare.mjs", `${PRELUDE}process.stdout.write(JSON.stringify(rows()) + "\\n");`),
  };
  const entrants = mapValues(files, (file) => ({
    argv: [file, "list", "--json"],
    prints: '"item 199999"',
    repeats: rowCount(200_000),
  }));
  const peaks = mapValues(entrants, (entrant) => () => peakOf(entrant));
  const work = (what: string) => `\`--json\` with 200,000 rows: ${what}, against a bare \`JSON.stringify\``;
  return [
    ratioRow(work("time"), await race(entrants, fewer(rounds)), 1.3, 1.1),
    { ...ratioRow(work("peak memory"), await interleave(peaks, fewer(rounds)), 1.3, 1.1), unit: "MiB" },
  ];
}
