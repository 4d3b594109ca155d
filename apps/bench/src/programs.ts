// The same CLI in each framework, written as its docs advise. Every command greets, and has the same two flags.
import { write } from "./work-folder.js";

export const namesOf = (count: number) =>
  Array.from({ length: count }, (_, index) => (index ? `cmd${index}` : "hello"));

const each = (count: number, source: (name: string) => string) => namesOf(count).map(source).join("\n");

const greeting = (flags: string) => `${flags}.shout ? "HELLO" : \`Hello, \${${flags}.name}!\``;

export const rungradCommands = (count: number) =>
  each(
    count,
    (name) => `defineCommand({ name: "${name}", summary: "Greet as ${name}",
  flags: { name: { type: "string", short: "n", required: true, description: "Who to greet" }, shout: { type: "boolean", description: "Use capitals" } },
  run: ({ flags }) => ({ greeting: ${greeting("flags")} }), render: (result) => result.greeting }),`,
  );

export const rungradProgram = (commands: string, { imports = "", fields = "" } = {}) =>
  `import { defineCli, defineCommand, defineGroup, runMain } from "@rungrad/core";${imports}
runMain(defineCli({ name: "t", version: "1", about: "A tool", ${fields} commands: [${commands}] }));`;

/** 1,000 commands, in 25 lazy groups of 40. */
export function lazyProgram(): string {
  const groups = Array.from({ length: 25 }, (_, index) => {
    const source = `import { defineCommand } from "@rungrad/core";\nexport default [${rungradCommands(40)}];`;
    write(`lazy/g${index}.mjs`, source.replaceAll("Greet as", `Greet in g${index} as`));
    return `defineGroup({ name: "g${index}", summary: "A group", commands: async () => (await import("./g${index}.mjs")).default }),`;
  });
  return write("lazy/main.mjs", rungradProgram(groups.join("\n")));
}

const SOURCES = {
  rungrad: (count: number) => rungradProgram(rungradCommands(count)),

  cac: (count: number) => `import { cac } from "cac";
const cli = cac("t");
${each(
  count,
  (
    name,
  ) => `cli.command("${name}", "Greet as ${name}").option("-n, --name <name>", "Who to greet").option("--shout", "Use capitals")
  .action((options) => console.log(${greeting("options")}));`,
)}
cli.help(); cli.version("1"); cli.parse();`,

  citty: (count: number) => `import { defineCommand, runMain } from "citty";
runMain(defineCommand({ meta: { name: "t", version: "1", description: "A tool" }, subCommands: {
${each(
  count,
  (name) => `${name}: defineCommand({ meta: { description: "Greet as ${name}" },
  args: { name: { type: "string", alias: "n", required: true, description: "Who to greet" }, shout: { type: "boolean", description: "Use capitals" } },
  run: ({ args }) => console.log(${greeting("args")}) }),`,
)} } }));`,

  stricli: (count: number) => `import { buildApplication, buildCommand, buildRouteMap, run } from "@stricli/core";
const routes = {
${each(
  count,
  (name) => `${name}: buildCommand({ docs: { brief: "Greet as ${name}" },
  parameters: { flags: { name: { kind: "parsed", parse: String, brief: "Who to greet" }, shout: { kind: "boolean", brief: "Use capitals" } }, aliases: { n: "name" } },
  func(flags) { this.process.stdout.write((${greeting("flags")}) + "\\n"); } }),`,
)} };
run(buildApplication(buildRouteMap({ routes, docs: { brief: "A tool" } }), { name: "t", versionInfo: { currentVersion: "1" } }), process.argv.slice(2), { process });`,

  commander: (count: number) => `import { program } from "commander";
program.name("t").version("1").description("A tool");
${each(
  count,
  (
    name,
  ) => `program.command("${name}").description("Greet as ${name}").requiredOption("-n, --name <name>", "Who to greet").option("--shout", "Use capitals")
  .action((options) => console.log(${greeting("options")}));`,
)}
program.parse();`,
};

export type Framework = keyof typeof SOURCES;

export const PEERS = { cac: "cac", citty: "citty", stricli: "@stricli/core", commander: "commander" };

/** Writes a CLI with this many commands in one file, and returns its path. */
export function program(framework: Framework, count: number): string {
  return write(`${framework}-${count}.mjs`, SOURCES[framework](count));
}
