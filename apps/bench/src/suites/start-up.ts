import { readFileSync } from "node:fs";
import { built } from "../built.js";
import { type Framework, lazyProgram, PEERS, program, rungradCommands, rungradProgram } from "../programs.js";
import { type Entrant, mapValues, overheads, type Times } from "../race.js";
import { againstFastest, type Row, ratioRow } from "../report/rows.js";
import { write } from "../work-folder.js";

const greets = (file: string, ...group: string[]): Entrant => ({
  argv: [file, ...group, "hello", "--name", "Ada"],
  prints: "Hello, Ada!",
});

const peers = (entrant: (peer: Framework) => Entrant) => mapValues(PEERS, (_, peer) => entrant(peer));

const inOneFile = (count: number) => ({
  rungrad: greets(program("rungrad", count)),
  ...peers((peer) => greets(program(peer, count))),
});

export async function oneCommand(rounds: number): Promise<Row[]> {
  const source = readFileSync(program("cac", 1), "utf8");
  const print = 'const print = (line) => process.getBuiltinModule("fs").writeSync(1, line + "\\n");';
  const direct = greets(write("cac-direct.mjs", print + source.replace("console.log", "print")));
  const { direct: cac, ...asDocumented } = (await overheads({ ...inOneFile(1), direct }, rounds)).beyond;
  return [
    againstFastest("One command, installed, against the fastest peer", asDocumented, 0.8, 0.5),
    ratioRow("The same, against cac when it writes to the descriptor", { rungrad: asDocumented.rungrad, cac }),
    { work: "Where our overhead comes from", ms: await profile(rounds) },
  ];
}

/** What a run asks of Node to keep its guarantees, with no code of ours around it. */
const GUARD_CALLS = `process.getBuiltinModule("diagnostics_channel").subscribe("child_process", () => {});
process.binding("spawn_sync");
setInterval(() => {}, 50).unref();
process.once("beforeExit", () => { process.getBuiltinModule("fs").writeSync(1, "done"); process.exit(0); });`;

async function profile(rounds: number): Promise<Times> {
  write("node_modules/nothing/package.json", '{ "type": "module", "exports": "./index.js" }');
  write("node_modules/nothing/index.js", "export {};");
  const steps = {
    nothing: { argv: [write("nothing.mjs", 'import "nothing";')] },
    guards: { argv: [write("guards.mjs", `import "nothing";${GUARD_CALLS}`)], prints: "done" },
    loaded: { argv: [write("loaded.mjs", 'import "@rungrad/core";')] },
    whole: greets(program("rungrad", 1)),
  };
  const { nothing, guards, loaded, whole } = (await overheads(steps, rounds)).beyond;
  return {
    "importing any package": nothing,
    "parsing and compiling core": loaded - nothing,
    "Node's calls for the guards": guards - nothing,
    "running core": whole - loaded - (guards - nothing),
  };
}

export async function scale(rounds: number): Promise<Row[]> {
  const { beyond } = await overheads(
    { lazy: greets(lazyProgram(), "g12"), one: greets(program("rungrad", 1)) },
    rounds,
  );
  const eager = await overheads(inOneFile(1000), Math.ceil(rounds / 3));
  return [
    ratioRow("1,000 commands in lazy groups, against our own one command", beyond, 1.5, 1.1),
    againstFastest("1,000 commands in one file, against the fastest peer", eager.beyond, 1, 0.8),
  ];
}

/** The peers are bundled by `rungrad build` too: into one file, and again with the bytecode cache that we get. */
export async function afterBuild(rounds: number): Promise<Row[]> {
  const rungrad = greets(built(lazyProgram()), "g12");
  const against = async (...flags: string[]) => {
    const entrants = { rungrad, ...peers((peer) => greets(built(program(peer, 1), ...flags))) };
    return (await overheads(entrants, rounds, "cjs")).beyond;
  };
  return [
    againstFastest(
      "1,000 commands, built, against the fastest bundled one-command peer",
      await against("--single-file"),
      0.5,
      0.3,
    ),
    againstFastest("The same, when the peers get our bytecode cache too", await against()),
  ];
}

export async function listings(rounds: number): Promise<Row[]> {
  const [small, large] = [program("rungrad", 1), program("rungrad", 119)];
  const help = (file: string): Entrant => ({ argv: [file, "--help"], prints: "Greet as hello" });
  const { beyond } = await overheads(
    {
      help: help(small),
      error: { argv: [small, "hello"], prints: "--name", exitCode: 2 },
      tab: { argv: [small, "__complete", "--", "bash", "t he", "he"], prints: "hello" },
      describe: { argv: [large, "describe"], prints: "cmd118" },
      manifest: { argv: [large, "__rungrad_manifest"], prints: "cmd118" },
      commander: help(program("commander", 1)),
      commanderLarge: help(program("commander", 119)),
    },
    rounds,
  );
  const row = (work: string, rungrad: number, commander: number, limit: number) =>
    ratioRow(`${work}, against commander's help`, { rungrad, commander }, limit, 0.5);
  return [
    row("Help", beyond.help, beyond.commander, 0.6),
    row("A usage error", beyond.error, beyond.commander, 0.6),
    row("One Tab", beyond.tab, beyond.commander, 0.6),
    row("`describe` of 119 commands", beyond.describe, beyond.commanderLarge, 1),
    row("The manifest of 119 commands", beyond.manifest, beyond.commanderLarge, 1),
  ];
}

export async function plugins(rounds: number): Promise<Row[]> {
  const packages = { config: ["config", "credentials"], output: ["output"], mcp: ["mcp"] };
  const entrants = mapValues(packages, (names, name) => {
    const imports = `import { ${names} } from "@rungrad/${name}";`;
    const fields = `plugins: [${names.map((plugin) => `${plugin}()`)}],`;
    return greets(write(`plugin-${name}.mjs`, rungradProgram(rungradCommands(1), { imports, fields })));
  });
  const { empty, beyond } = await overheads({ ...entrants, none: greets(program("rungrad", 1)) }, rounds);
  return Object.values(
    mapValues(packages, (_, name) =>
      ratioRow(
        `@rungrad/${name}, unused, against an empty process`,
        { added: beyond[name] - beyond.none, empty },
        0.15,
      ),
    ),
  );
}
