import { ROW } from "../job-programs.js";
import { rungradProgram } from "../programs.js";
import { fewer, interleave, mapValues, race, runOnce } from "../race.js";
import { type Row, ratioRow } from "../report/rows.js";
import { write } from "../work-folder.js";

const PRELUDE = `process.on("exit", () => process.getBuiltinModule("fs").writeSync(2, String(process.resourceUsage().maxRSS)));
${ROW} const rows = () => Array.from({ length: 200_000 }, (_, id) => row(id));`;

export async function largeOutput(rounds: number): Promise<Row[]> {
  const command = 'defineCommand({ name: "list", summary: "List", run: rows })';
  const files = {
    rungrad: write("rows-rungrad.mjs", PRELUDE + rungradProgram(command)),
    bare: write("rows-bare.mjs", `${PRELUDE}process.stdout.write(JSON.stringify(rows()) + "\\n");`),
  };
  const entrants = mapValues(files, (file) => ({ argv: [file, "list", "--json"], prints: '"item 199999"' }));
  const peaks = mapValues(entrants, (entrant) => () => Number(runOnce(entrant).stderr) / 1024);
  const work = (what: string) => `\`--json\` with 200,000 rows: ${what}, against a bare \`JSON.stringify\``;
  return [
    ratioRow(work("time"), await race(entrants, fewer(rounds)), 1.3, 1.1),
    { ...ratioRow(work("peak memory"), await interleave(peaks, fewer(rounds)), 1.3, 1.1), unit: "MiB" },
  ];
}
