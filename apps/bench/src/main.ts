import { defineCli, defineCommand, runMain } from "@rungrad/core";
import { publish } from "./report/publish.js";
import { type Row, rowsText } from "./report/rows.js";
import { discovery } from "./suites/discovery.js";
import { everyday } from "./suites/everyday.js";
import { features } from "./suites/features.js";
import { github } from "./suites/github.js";
import { growth } from "./suites/growth.js";
import { httpCalls } from "./suites/http-calls.js";
import { jobs } from "./suites/jobs.js";
import { largeOutput } from "./suites/large-output.js";
import { mcpCalls } from "./suites/mcp-calls.js";
import { openapi } from "./suites/openapi.js";
import { afterBuild, listings, oneCommand, plugins, scale } from "./suites/start-up.js";
import { streams } from "./suites/streams.js";
import { clearWorkFolder } from "./work-folder.js";

const SUITES = {
  jobs,
  github,
  "start-up": oneCommand,
  scale,
  built: afterBuild,
  listings,
  plugins,
  output: largeOutput,
  streams,
  growth,
  mcp: mcpCalls,
  http: httpCalls,
  openapi,
  discovery,
  features,
  everyday,
};
type SuiteName = keyof typeof SUITES;
const NAMES = Object.keys(SUITES) as SuiteName[];

const bench = defineCommand({
  name: "bench",
  summary: "Run the benchmarks",
  args: [{ name: "suites", description: "All of them, unless given", required: false, variadic: true, choices: NAMES }],
  flags: {
    rounds: { type: "integer", default: 150, description: "How often each start-up is timed; slow work takes a tenth" },
    publish: { type: "boolean", description: "Run on the official Node builds, and write the figures into docs/" },
  },
  async run({ args, flags, log }) {
    const chosen = args.suites.length > 0 ? args.suites : NAMES;
    if (flags.publish) return publish(chosen, flags.rounds);
    clearWorkFolder();
    const rows: Row[] = [];
    for (const name of chosen) {
      log(`Running ${name}`);
      rows.push(...(await SUITES[name](Math.max(1, flags.rounds))));
    }
    return rows;
  },
  render: rowsText,
});

runMain(defineCli({ name: "bench", version: "0.0.0", about: "Race rungrad against its peers", command: bench }));
