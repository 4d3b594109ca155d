import { isDeepStrictEqual } from "node:util";
import { parseDescription } from "@rungrad/manifest";
import { flagsOf } from "../../safety/command-line.js";
import { exits } from "../checks.js";
import { demand, type Probe, type Rule, skip } from "../rule.js";
import { described, entryOf, envelopeOf, wordsOf } from "./reading.js";

function shows(text: string, parts: readonly string[]): void {
  const spelledOut = text.replace(/--\[no-\]/g, "--");
  for (const part of parts) demand(text.includes(part) || spelledOut.includes(part), `Help does not show "${part}".`);
}

/** Help may leave out what is deprecated. */
const isCurrent = ({ deprecated }: { deprecated?: string }) => deprecated === undefined;

/** Those of a built-in flag's spellings that the root has not taken for a flag of its own, and that are safe to try. */
function spellingsLeft({ listing, hazardOf }: Probe, long: string, short: string): string[] {
  const isTaken = flagsOf(listing, listing?.commands[0]).some((flag) => flag.short === short && flag.name !== long);
  return (isTaken ? [long] : [long, short]).filter((flag) => !hazardOf([flag]));
}

/** `describe`, help and the version. */
export const selfDescriptionRules: readonly Rule[] = [
  {
    id: "describe.document",
    required: true,
    passes: "describe prints the whole tool as JSON.",
    fix: "Add a describe command that prints {name, about, contract, globalFlags, commands} as JSON.",
    async check({ run }) {
      const parsed = parseDescription(exits(await run(["describe"]), 0).stdout);
      const [issue] = parsed.status === "invalid" ? parsed.issues : [];
      demand(!issue, `This is no describe document. ${issue?.path} ${issue?.message}`);
    },
  },
  {
    id: "describe.form",
    passes: "describe is pretty-printed, and the same under --json.",
    fix: "Indent the JSON of describe, and never wrap it in an envelope.",
    async check(probe) {
      described(probe);
      const { stdout } = await probe.run(["describe"]);
      demand(/^\{\r?\n/.test(stdout), "It is not pretty-printed.");
      demand((await probe.run(["describe", "--json"])).stdout === stdout, "It prints something else under --json.");
    },
  },
  {
    id: "help.root",
    required: true,
    passes: "--help and -h list the commands and exit 0.",
    fix: "Make --help and -h list every command on stdout, and exit 0.",
    async check(probe) {
      const { run, description } = probe;
      const hidden = new Set(description?.commands.filter((entry) => !isCurrent(entry)).map(({ name }) => name));
      const names = description?.commands.flatMap((entry) => wordsOf(entry).slice(0, 1)) ?? [];
      for (const flag of spellingsLeft(probe, "--help", "-h")) {
        const { stdout } = exits(await run([flag]), 0);
        demand(stdout.trim(), "It printed nothing.");
        shows(
          stdout,
          names.filter((name) => !hidden.has(name)),
        );
      }
    },
  },
  {
    id: "help.command",
    suitsEndless: true,
    required: true,
    command: "read",
    passes: "A command's help shows its usage, flags, global flags and examples.",
    fix: "Show usage, flags, global flags and examples, for both COMMAND --help and help COMMAND.",
    async check(probe) {
      const { stdout } = exits(await probe.run(probe.withFlags("--help")), 0);
      demand(/usage/i.test(stdout) && /example/i.test(stdout), "Help has no usage line or no examples.");
      if (!probe.description) return;
      const entry = entryOf(probe);
      const flags = [...entry.flags, ...probe.description.globalFlags].filter(isCurrent).map(({ name }) => name);
      shows(stdout, [...flags, ...(entry.examples ?? [])]);
      const line = ["help", ...wordsOf(entry)];
      if (probe.hazardOf(line)) return;
      demand((await probe.run(line)).stdout === stdout, "help COMMAND differs from --help.");
    },
  },
  {
    id: "help.json",
    suitsEndless: true,
    command: "read",
    passes: "Help under --json is the command's entry from describe.",
    fix: "Under --help --json, print an envelope whose result is the command's entry from describe.",
    async check(probe) {
      const { result } = envelopeOf(await probe.run(probe.withFlags("--help", "--json")), 0);
      demand(isDeepStrictEqual(result, entryOf(probe)), "The result differs from the entry in describe.");
    },
  },
  {
    id: "help.version",
    passes: "--version and -v print the version.",
    fix: "Print the version and exit 0 when --version or -v is the first argument.",
    async check(probe) {
      const flags = spellingsLeft(probe, "--version", "-v");
      if (flags.length === 0) skip("The root command changes state, and would act if it ignored the flag.");
      for (const flag of flags) demand(exits(await probe.run([flag]), 0).stdout.trim(), "It printed nothing.");
    },
  },
];
