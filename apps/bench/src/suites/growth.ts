import { join } from "node:path";
import { defineCli, defineCommand } from "@rungrad/core";
import { generateDocs } from "@rungrad/docsgen";
import { diffSurfaces, type Manifest, parseManifest } from "@rungrad/manifest";
import { runCli } from "@rungrad/testing";
import { namesOf, rungradCommands, rungradProgram } from "../programs.js";
import { fewer, interleave, race } from "../race.js";
import { type Row, ratioRow } from "../report/rows.js";
import { benchFolder, write } from "../work-folder.js";

function cliOf(count: number, summary = "A command") {
  const commands = namesOf(count).map((name) =>
    defineCommand({
      name,
      summary,
      args: [{ name: "words", variadic: true }],
      flags: { tag: { type: "string", multiple: true, description: "A <tag>" }, all: { type: "boolean" } },
      examples: [`t ${name} x --all`],
      related: ["hello"],
      extensions: { "example.com/t": { owner: name } },
      run: ({ args }) => args.words.length,
    }),
  );
  return defineCli({ name: "t", version: "1", about: "A tool", commands });
}

const manifestText = async (count: number, summary?: string) =>
  (await runCli(cliOf(count, summary), ["__rungrad_manifest"])).stdout;

/** Each prepares its input for a size, and returns the work to be timed. */
const JOBS: Record<string, (size: number) => Promise<() => unknown>> = {
  "Emitting a manifest of 10,000 commands": async (size) => () => manifestText(size),
  async "Docs for 10,000 commands"(size) {
    const manifest: Manifest = JSON.parse(await manifestText(size));
    return () => generateDocs(manifest);
  },
  async "Validating 10,000 commands"(size) {
    const text = await manifestText(size);
    return () => parseManifest(text);
  },
  async "A diff of 10,000 commands"(size) {
    const [older, newer] = [JSON.parse(await manifestText(size)), JSON.parse(await manifestText(size, "Other"))];
    return () => diffSurfaces(older, newer);
  },
  async "Parsing 100,000 arguments"(size) {
    const argv = Array.from({ length: size * 10 }, (_, index) => (index % 2 ? `--tag=${index}` : `w${index}`));
    return () => runCli(cliOf(1), ["hello", ...argv]);
  },
};

export async function growth(rounds: number): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [work, prepare] of Object.entries(JOBS)) {
    // The small job repeats, so that both sides pay for their share of garbage collection.
    const timed = (job: () => unknown, times: number) => async () => {
      const start = performance.now();
      for (let turn = 0; turn < times; turn++) await job();
      return (performance.now() - start) / times;
    };
    const jobs = { whole: timed(await prepare(10_000), 1), tenth: timed(await prepare(1000), 10) };
    rows.push(ratioRow(`${work}, against a tenth as many`, await interleave(jobs, fewer(rounds)), 12, 10));
  }
  return [...rows, await typeCheck(rounds)];
}

async function typeCheck(rounds: number): Promise<Row> {
  const check = (count: number) => {
    write(`types-${count}/cli.mts`, rungradProgram(rungradCommands(count)));
    const compilerOptions = { strict: true, module: "nodenext", noEmit: true, skipLibCheck: true, types: ["node"] };
    const project = write(`types-${count}/tsconfig.json`, JSON.stringify({ compilerOptions }));
    return { argv: [join(benchFolder, "../../node_modules/typescript/bin/tsc"), "-p", project] };
  };
  const { whole, tenth, one } = await race({ whole: check(1000), tenth: check(100), one: check(1) }, fewer(rounds));
  const beyondOne = { whole: whole - one, tenth: tenth - one };
  return ratioRow("Type-checking 1,000 commands, against a tenth as many", beyondOne, 12, 10);
}
