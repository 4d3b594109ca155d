// One job in each framework, written as its docs advise: a command `go` with a flag `--url`, which prints JSON.
import { symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { importIncur, installed, OCLIF, runsIncur } from "./installed.js";
import { rungradProgram } from "./programs.js";
import { type Entrant, mapValues, runOnce } from "./race.js";
import { write } from "./work-folder.js";

export interface Job {
  name: string;
  /** The source of a function `work(url)`. */
  work: string;
  /** `work` is an async generator, and each item is printed as a line. */
  streams?: boolean;
  /** Fields that do the same with @rungrad/http, where `work` calls `fetch`. */
  withClient?: string;
}

/** Three items in rgref's format are one page, and 10,000 are a hundred. */
export const FETCH_PAGES = `async function work(url) {
  const all = [];
  for (let cursor = ""; cursor !== null; ) {
    const response = await fetch(url + "/items?cursor=" + cursor);
    if (!response.ok) throw new Error(response.statusText);
    const page = await response.json();
    all.push(...page.items);
    cursor = page.next;
  }
  return all;
}`;

export const ROW =
  'const row = (id) => ({ id, name: "item " + id, price: id / 8, tags: ["a", "b"], owner: { id: id % 97, active: id % 2 === 0 } });';

/** What proves that a program printed this many rows, or items of the API. */
export const rowCount = (times: number): Entrant["repeats"] => ({ text: '"name"', times });

export function ourJob({ name, work, streams, withClient }: Job): string {
  const own = `flags: { url: { type: "string" } }, run: ({ flags }) => work(flags.url), ${streams ? 'output: "items"' : ""}`;
  const command = `defineCommand({ name: "go", summary: "Go", ${withClient ?? own} })`;
  const client = { imports: 'import { api, http } from "@rungrad/http";', fields: "plugins: [http()]," };
  return write(`jobs/${name}.mjs`, withClient ? rungradProgram(command, client) : work + rungradProgram(command));
}

export function peerJobs(job: Job, url: string): Record<string, Entrant["argv"]> {
  const { name, work, streams } = job;
  const printing = (print: string) =>
    streams
      ? `for await (const item of work(flags.url)) ${print}(JSON.stringify(item));`
      : `${print}(JSON.stringify(await work(flags.url)));`;
  const action = printing("console.log");
  const sources = {
    cac: `import { cac } from "cac";
const cli = cac("t");
cli.command("go", "Go").option("--url <url>", "A URL").action(async (flags) => { ${action} });
cli.help(); cli.parse();`,
    citty: `import { defineCommand, runMain } from "citty";
const go = defineCommand({ args: { url: { type: "string" } }, async run({ args: flags }) { ${action} } });
runMain(defineCommand({ meta: { name: "t" }, subCommands: { go } }));`,
    stricli: `import { buildApplication, buildCommand, buildRouteMap, run } from "@stricli/core";
const go = buildCommand({ docs: { brief: "Go" }, parameters: { flags: { url: { kind: "parsed", parse: String, brief: "A URL" } } },
  async func(flags) { ${action} } });
run(buildApplication(buildRouteMap({ routes: { go }, docs: { brief: "A tool" } }), { name: "t" }), process.argv.slice(2), { process });`,
    commander: `import { program } from "commander";
program.command("go").option("--url <url>").action(async (flags) => { ${action} });
program.parseAsync();`,
  };
  const go = (file: string, ...flags: string[]) => [file, "go", "--url", url, ...flags];
  return {
    ...mapValues(sources, (source, peer) => go(write(`jobs/${name}-${peer}.mjs`, work + source))),
    oclif: go(oclifJob(job, printing("this.log"))),
    ...(runsIncur && { incur: go(incurJob(job), "--format", streams ? "jsonl" : "json") }),
  };
}

function incurJob({ name, work, streams }: Job): string {
  const run = streams
    ? "async *run({ options }) { yield* work(options.url); }"
    : "run: ({ options }) => work(options.url)";
  const cli = `Cli.create("t").command("go", { options: z.object({ url: z.string() }), ${run} }).serve();`;
  return write(`jobs/${name}-incur.mjs`, importIncur() + work + cli);
}

/** A project as it is published, with the manifest that spares oclif from reading every command. */
function oclifJob({ name, work }: Job, action: string): string {
  const file = (path: string, text: string) => write(`jobs/${name}-oclif/${path}`, text);
  const oclif = { bin: "t", commands: "./commands" };
  const root = dirname(file("package.json", JSON.stringify({ name: "t", version: "1.0.0", type: "module", oclif })));
  symlinkSync(join(installed(OCLIF), "../.."), join(root, "node_modules"));
  file(
    "commands/go.js",
    `import { Command, Flags } from "@oclif/core"; ${work}
export default class extends Command {
  static flags = { url: Flags.string() };
  async run() { const { flags } = await this.parse(); ${action} }
}`,
  );
  const describe = `import { Plugin } from "@oclif/core";
const plugin = new Plugin({ root: import.meta.dirname, ignoreManifest: true, errorOnManifestCreate: true });
await plugin.load(); console.log(JSON.stringify(plugin.manifest));`;
  file("oclif.manifest.json", String(runOnce({ argv: [file("manifest.js", describe)], prints: '"go"' }).stdout));
  return file("bin/run.js", 'import { execute } from "@oclif/core"; await execute({ dir: import.meta.url });');
}
