import { isDeepStrictEqual } from "node:util";
import { canonicalManifest, emitManifest, type Manifest, parseManifest, spellingsOf } from "@rungrad/manifest";
import { exits, repeats } from "../checks.js";
import { demand, type Probe, type Rule, skip } from "../rule.js";
import { described, leavesNoFiles } from "./reading.js";

function endpoint({ manifestCommand }: Probe): string {
  return manifestCommand ?? skip("Manifest discovery is off.");
}

function manifestOf({ manifest }: Probe): Manifest {
  return manifest ?? skip("The tool has no valid manifest.");
}

/** All that the format puts in order. */
function orderOf({ global_flags, commands }: Manifest): string {
  const names = (flags: Manifest["global_flags"]) => flags.map(({ name }) => name);
  const lists = commands.map(({ path, local_flags, extensions = {} }) => [path, names(local_flags), extensions]);
  return JSON.stringify([names(global_flags), lists]);
}

/** The manifest endpoint. */
export const manifestRules: readonly Rule[] = [
  {
    id: "manifest.valid",
    required: true,
    passes: "The endpoint prints a valid rungrad-manifest/1, without --json and without a credential.",
    fix: "Add a hidden __rungrad_manifest command that prints a rungrad-manifest/1 document.",
    async check(probe) {
      const parsed = parseManifest(exits(await probe.run([endpoint(probe)]), 0).stdout);
      demand(parsed.status !== "unsupported", "Its schema version is not supported.");
      const [issue] = parsed.status === "invalid" ? parsed.issues : [];
      demand(!issue, `The manifest is invalid. ${issue?.path} ${issue?.message}`);
    },
  },
  {
    id: "manifest.repeatable",
    required: true,
    passes: "The endpoint prints the same bytes each time.",
    fix: "Build the manifest from the definitions alone.",
    check: async (probe) => manifestOf(probe) && repeats(probe, [endpoint(probe)]),
  },
  {
    id: "manifest.no-side-effects",
    required: true,
    passes: "The endpoint writes no file.",
    fix: "Answer the endpoint before any config or store is set up.",
    async check(probe) {
      manifestOf(probe);
      await probe.run([endpoint(probe)]);
      await leavesNoFiles(probe);
    },
  },
  {
    id: "manifest.order",
    passes: "Commands, flags and extension keys are in order.",
    fix: "List the root first, then go depth first. Sort siblings, flags and extension keys by code point.",
    async check(probe) {
      const manifest = manifestOf(probe);
      demand(orderOf(manifest) === orderOf(JSON.parse(emitManifest(manifest))), "Something is out of order.");
    },
  },
  {
    id: "manifest.hidden",
    passes: "The endpoint is in neither the help nor the manifest.",
    fix: "Hide the endpoint's command.",
    async check(probe) {
      const isListed = manifestOf(probe).commands.some(({ path }) => path[0] === endpoint(probe));
      demand(!isListed, "The manifest lists its own endpoint.");
      demand(!(await probe.run(["--help"])).stdout.includes(endpoint(probe)), "Help shows the endpoint.");
    },
  },
  {
    id: "manifest.exclusions",
    passes: "It leaves out help, repeated global flags and the root's related commands.",
    fix: "Leave out the help command and flag, list global flags only once, and give the root no related commands.",
    async check(probe) {
      const { commands, global_flags } = canonicalManifest(manifestOf(probe));
      const excluded = new Set(["help", ...global_flags.map(({ name }) => name)]);
      demand(commands[0]?.related.length === 0, "The root has related commands.");
      for (const { path, local_flags } of commands) {
        demand(path.join(" ") !== "help", "It lists the help command.");
        for (const { name } of local_flags) demand(!excluded.has(name), `"${path.join(" ")}" lists --${name}.`);
      }
    },
  },
  {
    id: "manifest.agrees",
    required: true,
    passes: "The manifest and describe have the same commands and flags.",
    fix: "Generate the manifest, describe and help from one definition.",
    async check(probe) {
      const { commands } = manifestOf(probe);
      const entries = new Map(described(probe).commands.map((entry) => [entry.name, entry]));
      const parents = new Set(["", ...commands.map(({ path }) => path.slice(0, -1).join(" "))]);
      for (const { path, local_flags } of commands) {
        const name = path.join(" ");
        const flags = entries
          .get(name)
          ?.flags.flatMap(spellingsOf)
          .map((flag) => flag.name.slice(2));
        demand(entries.delete(name) || parents.has(name), `describe lacks "${name}".`);
        const listed = new Set(local_flags.map((flag) => flag.name));
        demand(isDeepStrictEqual(listed, new Set(flags)), `They differ on the flags of "${name}".`);
      }
      for (const name of entries.keys()) {
        demand(["describe", "help", "completion"].includes(name), `The manifest lacks "${name}".`);
      }
    },
  },
];
