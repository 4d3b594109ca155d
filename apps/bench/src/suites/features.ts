import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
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
export ${ROW}
function* rows({ flags }) { for (let id = 0; id < flags.count; id++) yield row(id); }
const command = (name, fields) => ({ name, summary: name, flags: { count: { type: "integer" } }, ...fields });
export const cli = defineCli({ name: "t", version: "1", about: "A tool", auth: { env: "T_TOKEN" }, plugins: [http(), output(), mcp()],
  middleware: [(context, next) => (context.onClose(() => {}), next())],
  commands: [
    command("list", { output: "items", run: rows }),
    command("dump", { output: "raw", *run(context) { for (const item of rows(context)) yield JSON.stringify(item) + "\\n"; } }),
    command("count", { stdin: true, run: async ({ stdin }) => (await stdin.text()).split("\\n").length - 1 }),
    command("set", { flags: { data: { type: "json" }, label: { type: "map" } }, run: ({ flags }) => flags }),
    command("drop", { destructive: true, plan: (context) => [...rows(context)], apply() {} }),
    command("pages", { output: "items", run: async ({ use, flags }) => (await use(api)).items(flags.count + "/items", { cursor: { param: "cursor", from: "next" } }) }),
  ] });`;

/** A command with its inputs as an MCP call gives them. */
type Call = [command: string, inputs: Record<string, unknown>];

/** What the answers are worked out from. */
interface SampleRow {
  id: number;
  name: string;
  owner: { id: number };
}

/** A call for this many rows, and its right result, or the `part` of it that is known beforehand. */
type Feature = (rows: SampleRow[], count: number) => { call: Call; result: unknown; part?(result: unknown): unknown };

const FEATURES: Record<string, Feature> = {
  "A list of items": (rows, count) => ({ call: ["list", { count }], result: rows }),
  "`--fields id,owner.id`": (rows, count) => ({
    call: ["list", { count, fields: "id,owner.id" }],
    result: rows.map(({ id, owner }) => ({ id, owner: { id: owner.id } })),
  }),
  "`--jq '.[].name'`": (rows, count) => ({
    call: ["list", { count, jq: ".[].name" }],
    result: rows.map(({ name }) => name),
  }),
  "`--jq 'group_by(.owner.id)'`": (rows, count) => ({
    call: ["list", { count, jq: "group_by(.owner.id)" }],
    result: [...new Set(rows.map(({ owner }) => owner.id))].map((id) => rows.filter(({ owner }) => owner.id === id)),
  }),
  "Raw output": (rows, count) => ({
    call: ["dump", { count }],
    result: { encoding: "utf8", data: rows.map((row) => `${JSON.stringify(row)}\n`).join("") },
  }),
  "Lines on stdin": (_, count) => ({ call: ["count", { stdin: "a line of text\n".repeat(count) }], result: count }),
  "A JSON flag": (rows) => {
    const data = rows.map(({ id }) => id);
    return { call: ["set", { data }], result: { data, label: {} } };
  },
  "A map flag": (rows) => {
    const label = Object.fromEntries(rows.map(({ id }) => [`k${id}`, "v"]));
    return { call: ["set", { label }], result: { label } };
  },
  "A dry run with its plan id": (rows, count) => ({
    call: ["drop", { count, "dry-run": true }],
    result: rows,
    part: (preview: { plan: unknown }) => preview.plan,
  }),
  "Items from an API": (rows, count) => ({
    call: ["pages", { count }],
    result: rows.map(({ id }) => `it_${id + 1}`),
    part: (items: { id: string }[]) => items.map(({ id }) => id),
  }),
};

/** Each feature as a whole process, as a call to a running MCP server, and through `runCli`. */
export function features(rounds: number): Promise<Row[]> {
  const module = write("features-cli.mjs", CLI);
  const main = write(
    "features.mjs",
    'import { runMain } from "@rungrad/core"; import { cli } from "./features-cli.mjs"; runMain(cli);',
  );
  return withApiServer(async (url) => {
    const { cli, row }: { cli: Cli; row(id: number): SampleRow } = await import(pathToFileURL(module).href);
    const env = { T_API_URL: url, T_TOKEN: "token-0123456789abcdefghij" };
    const client = await connect([main, "mcp", "--max-result-bytes=100000000"], env);

    function waysOf(feature: Feature, size: number) {
      const samples = Array.from({ length: size }, (_, id) => row(id));
      const { call, result, part = (whole) => whole } = feature(samples, size);
      const { argv, stdin } = commandLine(call);
      const [name, inputs] = call;
      function isRight(envelope: unknown): boolean {
        const given = envelope as { ok: boolean; result: unknown };
        return given.ok && isDeepStrictEqual(part(given.result), result);
      }
      const isPrinted = ({ stdout }: { stdout: string | Buffer }) => isRight(JSON.parse(String(stdout)));
      return {
        shell: timed(() => runOnce({ argv: [main, ...argv], env, stdin }), isPrinted),
        MCP: timed(async () => (await client.callTool({ name, arguments: inputs })).structuredContent, isRight),
        library: timed(() => runCli(cli, argv, { env, stdin }), isPrinted),
      };
    }

    try {
      const rows: Row[] = [];
      for (const [work, feature] of Object.entries(FEATURES)) {
        const ms: Row["ms"] = {};
        for (const size of SIZES) {
          for (const [way, time] of Object.entries(await interleave(waysOf(feature, size), fewer(rounds)))) {
            ms[`${way}, ${size.toLocaleString("en")}`] = time;
          }
        }
        rows.push({ work, ms });
      }
      return rows;
    } finally {
      await client.close();
    }
  });
}

function commandLine([name, { stdin, label = {}, ...flags }]: Call) {
  const words = Object.entries(flags).map(([flag, value]) =>
    value === true ? `--${flag}` : `--${flag}=${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  const labels = Object.entries(label as object).map((entry) => `--label=${entry.join("=")}`);
  return { argv: [name, ...words, ...labels, "--json"], stdin: stdin as string | undefined };
}
