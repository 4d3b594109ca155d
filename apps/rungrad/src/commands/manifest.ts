import { CliError, defineCommand, defineGroup } from "@rungrad/core";
import { jsonOutput } from "@rungrad/envelope";
import type { SurfaceDiff } from "@rungrad/manifest";
import { DOCUMENT_ERRORS, fromFlag, targetArg, targetFlags } from "./target-input.js";

const errors = {
  ...DOCUMENT_ERRORS,
  unsupported_schema: "The manifest has a schema version that this release cannot read",
};

const validate = defineCommand({
  name: "validate",
  summary: "Check a manifest against every rule of its format",
  args: [targetArg("target")],
  flags: targetFlags,
  examples: ["rungrad manifest validate dist/cli.cjs"],
  related: ["manifest diff"],
  errors,
  async run({ args, flags, signal }) {
    const { toSurface } = await import("@rungrad/manifest");
    const { readDocument } = await import("../targets/document.js");
    const document = await readDocument(args.target, { ...flags, signal, ask: ["manifest"] });
    const { source, name, version, commands } = toSurface(document);
    return { valid: true, source, name, version, commands: commands.length };
  },
  render: ({ name, version, source, commands }) =>
    `${name} ${version}: a valid ${source} with ${commands} command${commands === 1 ? "" : "s"}`,
});

const exportCommand = defineCommand({
  name: "export",
  summary: "Print a tool's describe document, or else its manifest, to save for a later diff",
  args: [targetArg("target")],
  flags: { ...fromFlag, ...targetFlags },
  examples: ["rungrad manifest export dist/cli.cjs", "rungrad manifest export cli.js --from commander"],
  related: ["manifest diff"],
  errors,
  async run({ args, flags, signal }) {
    const { isManifest } = await import("@rungrad/manifest");
    const { shareSchemas } = await import("@rungrad/manifest/emit");
    const { readDocument } = await import("../targets/document.js");
    const document = await readDocument(args.target, { ...flags, signal });
    return isManifest(document) ? document : shareSchemas(document);
  },
  render: (document) => jsonOutput(document, 2),
});

function diffText({ bump, changes }: SurfaceDiff): string {
  const lines = changes.map(
    ({ kind, command, message }) => `${kind.padEnd(8)}  ${command ? `${command}: ` : ""}${message}`,
  );
  return [...lines, bump === "none" ? "No changes." : `This calls for a ${bump} release.`].join("\n");
}

const diff = defineCommand({
  name: "diff",
  summary: "Sort the changes between two versions of a tool, and fail on a breaking one",
  args: [targetArg("old"), targetArg("new")],
  flags: { ...fromFlag, ...targetFlags },
  examples: [
    "rungrad manifest diff released.json dist/cli.cjs",
    "rungrad manifest diff released.json cli.js --from yargs",
  ],
  related: ["manifest export", "manifest validate"],
  errors: { ...errors, breaking_change: "A change can break a caller, in a shell or over MCP" },
  async run({ args, flags, signal }) {
    const { diffSurfaces } = await import("@rungrad/manifest");
    const { readAlike } = await import("../targets/document.js");
    const found = diffSurfaces(...(await readAlike(args.old, args.new, { ...flags, signal })));
    const breaking = found.changes.filter(({ kind }) => kind === "breaking").length;
    if (breaking === 0) return found;
    const message = breaking === 1 ? "There is 1 breaking change." : `There are ${breaking} breaking changes.`;
    throw new CliError(message, { code: "breaking_change", details: found, explanation: diffText(found) });
  },
  render: diffText,
});

export const manifest = defineGroup({
  name: "manifest",
  summary: "Export, validate and compare manifests",
  commands: [exportCommand, validate, diff],
});
