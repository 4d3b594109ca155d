import { readFileSync } from "node:fs";
import { type Execution, summarize, type Target } from "@rungrad/conformance";
import { CliError } from "@rungrad/core";
import { type Definitions, HARMLESS_ARGUMENT, type ParserName } from "../probe/protocol.js";
import { withExecutable } from "./executables.js";
import { type Probed, type Probing, probe } from "./probing.js";
import { factsOf, likelyParserOf, type Script, scriptOf } from "./script.js";

type Reading = Omit<Probing, "facts">;

const CALLS: Record<ParserName, string> = {
  commander: "fromCommander(program)",
  yargs: "fromYargs(parser)",
  oclif: "fromOclif(manifest)",
};

/** The definitions of a program that is built on another parser. */
export async function readDefinitions(target: Target, reading: Reading): Promise<Definitions> {
  const script = scriptOf(target.file);
  if (!script)
    throw unreadable(target, reading.parser, "is no program for Node. Name the JavaScript file that it starts.");
  const probed = await probe(script, { ...reading, facts: factsOf(script.file) });
  const definitions = await withExecutables(probed, reading, [script.file]);
  if (definitions) return definitions;

  const { report, execution } = probed;
  // A report that was left along the way says less than the program's own failure.
  const known = report && "problem" in report && execution.exitCode === 0 ? report : undefined;
  const problem = known?.problem ?? problemOf(execution, reading.parser);
  const code = execution.exitCode === 0 ? "invalid_document" : "target_failed";
  throw unreadable(target, reading.parser, problem, {
    code,
    other: known && reading.parser !== "oclif" ? known.parser : likelyParserOf(script.file),
  });
}

/** A subcommand's own program is read only if it uses commander too, since nothing could stop any other from acting. */
async function withExecutables(
  { report }: Probed,
  reading: Reading,
  above: string[],
): Promise<Definitions | undefined> {
  if (!report || !("description" in report)) return undefined;
  let { description, commandPaths = [] } = report;
  for (const { command, file } of report.executables ?? []) {
    const script = description.commands.some(({ name }) => name === command) ? scriptOf(file) : undefined;
    if (!script || above.includes(script.file) || !importsCommander(script)) continue;
    const probed = await probe(script, { ...reading, facts: { folder: factsOf(script.file).folder } });
    const { stopped } = probed.execution;
    if (stopped) throw new CliError(`The program of the command "${command}" ${stopped}.`, { code: "target_failed" });
    const own = await withExecutables(probed, reading, [...above, script.file]);
    if (!own) continue;
    description = withExecutable(description, command, own.description);
    commandPaths = commandPaths.concat(own.commandPaths?.map((path) => [...command.split(" "), ...path]) ?? []);
  }
  return { description, commandPaths };
}

function importsCommander({ file }: Script): boolean {
  return /["'](commander|@commander-js\/extra-typings)["']/.test(readFileSync(file, "utf8"));
}

function problemOf(execution: Execution, parser: ParserName): string {
  const { stopped, exitCode, stderr } = execution;
  if (stopped) return `${stopped}, and gave no definitions.`;
  // Node prints the failing line of source first, and the error after it.
  const error = /^\w*Error\b.*/m.exec(stderr)?.[0];
  if (exitCode !== 0) return `failed before it parsed with ${parser}: ${error ?? summarize(execution)}`;
  return `ended without parsing with ${parser}. With ${HARMLESS_ARGUMENT} it gave: ${summarize(execution)}`;
}

function unreadable(
  { name }: Target,
  parser: ParserName,
  problem: string,
  { code = "invalid_document", other }: { code?: string; other?: ParserName } = {},
): CliError {
  const call = `save as JSON what ${CALLS[parser]} from @rungrad/adapters returns, and name that file.`;
  const hint = other && other !== parser ? `Try --from ${other}. Or ${call}` : `In your own code, ${call}`;
  return new CliError(`--from ${parser} cannot read "${name}". It ${problem}`, { code, hint });
}

/** For a program that answers neither `describe` nor the manifest endpoint. */
export function hintAtFrom({ file }: Target): string | undefined {
  const script = scriptOf(file);
  if (!script) return undefined;
  const parser = likelyParserOf(script.file);
  const advice = parser
    ? `It uses ${parser}, so pass --from ${parser}`
    : "If it uses commander, yargs or oclif, pass --from and that name";
  return `${advice} to rungrad docs, mcp, manifest diff or manifest export.`;
}
