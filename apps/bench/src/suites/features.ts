import { pathToFileURL } from "node:url";
import type { Cli } from "@rungrad/core";
import { runCli } from "@rungrad/testing";
import { withApiServer } from "../api-server.js";
import { ROW } from "../job-programs.js";
import { connect } from "../mcp-client.js";
import { fewer, interleave, runOnce, timed } from "../race.js";
import type { Row } from "../report/rows.js";
import { write } from "../work-folder.js";

const SIZES = [3, 10_000];

const CLI = `import { defineCli } from "@rungrad/core";
import { api, http } from "@rungrad/http"; import { mcp } from "@rungrad/mcp"; import { output } from "@rungrad/output";
${ROW}
function* rows({ flags }) { for (let id = 0; id < flags.count; id++) yield row(id); }
const command = (name, fields) => ({ name, summary: name, flags: { count: { type: "integer" } }, ...fields });
export default defineCli({ name: "t", version: "1", about: "A tool", auth: { env: "T_TOKEN" }, plugins: [http(), output(), mcp()],
  middleware: [(context, next) => (context.onClose(() => {}), next())],
  commands: [
    command("list", { output: "items", run: rows }),
    command("dump", { output: "raw", *run(context) { for (const item of rows(context)) yield JSON.stringify(item) + "\\n"; } }),
    command("count", { stdin: true, run: async ({ stdin }) => (await stdin.text()).split("\\n").length }),
    command("set", { flags: { data: { type: "json" }, label: { type: "map" } }, run: ({ flags }) => flags }),
    command("drop", { destructive: true, plan: (context) => [...rows(context)], apply() {} }),
    command("pages", { output: "items", run: async ({ use, flags }) => (await use(api)).items(flags.count + "/items", { cursor: { param: "cursor", from: "next" } }) }),
  ] });`;

/** A command with its inputs as an MCP call gives them. */
type Call = [command: string, inputs: Record<string, unknown>];

const numbers = (count: number) => Array.from({ length: count }, (_, index) => index);

const FEATURES: Record<string, (count: number) => Call> = {
  "A list of items": (count) => ["list", { count }],
  "`--fields id,owner.id`": (count) => ["list", { count, fields: "id,owner.id" }],
  "`--jq '.[].name'`": (count) => ["list", { count, jq: ".[].name" }],
  "`--jq 'group_by(.owner.id)'`": (count) => ["list", { count, jq: "group_by(.owner.id)" }],
  "Raw output": (count) => ["dump", { count }],
  "Lines on stdin": (count) => ["count", { stdin: "a line of text\n".repeat(count) }],
  "A JSON flag": (count) => ["set", { data: numbers(count) }],
  "A map flag": (count) => ["set", { label: Object.fromEntries(numbers(count).map((key) => [`k${key}`, "v"])) }],
  "A dry run with its plan id": (count) => ["drop", { count, "dry-run": true }],
  "Items from an API": (count) => ["pages", { count }],
};

/** Each feature as a whole process, as a call to a running MCP server, and through `runCli`. */
export function features(rounds: number): Promise<Row[]> {
  const module = write("features-cli.mjs", CLI);
  const main = write(
    "features.mjs",
    'import { runMain } from "@rungrad/core"; import cli from "./features-cli.mjs"; runMain(cli);',
  );
  return withApiServer(async (url) => {
    const cli: Cli = (await import(pathToFileURL(module).href)).default;
    const env = { T_API_URL: url, T_TOKEN: "token-0123456789abcdefghij" };
    const client = await connect([main, "mcp", "--max-result-bytes=100000000"], env);
    const rows: Row[] = [];
    for (const [work, callOf] of Object.entries(FEATURES)) {
      const ms: Row["ms"] = {};
      for (const size of SIZES) {
        const [name, inputs] = callOf(size);
        const { argv, stdin } = commandLine([name, inputs]);
        const ways = {
          shell: () => runOnce({ argv: [main, ...argv], env, stdin, prints: '"ok":true' }).elapsed,
          MCP: timed(async () => !(await client.callTool({ name, arguments: inputs })).isError),
          library: timed(async () => (await runCli(cli, argv, { env, stdin })).exitCode === 0),
        };
        for (const [way, time] of Object.entries(await interleave(ways, fewer(rounds)))) {
          ms[`${way}, ${size.toLocaleString("en")}`] = time;
        }
      }
      rows.push({ work, ms });
    }
    await client.close();
    return rows;
  });
}

function commandLine([name, { stdin, label = {}, ...flags }]: Call) {
  const words = Object.entries(flags).map(([flag, value]) =>
    value === true ? `--${flag}` : `--${flag}=${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  const labels = Object.entries(label as object).map((entry) => `--label=${entry.join("=")}`);
  return { argv: [name, ...words, ...labels, "--json"], stdin: stdin as string | undefined };
}
