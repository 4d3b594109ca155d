import stringify from "safe-stable-stringify";
import { comparePaths, compareText } from "./code-point-order.js";
import { checkExtensions } from "./extension-rules.js";
import { COMMAND_FIELDS, FLAG_FIELDS } from "./fields.js";
import type { Issue } from "./issue.js";
import type { Manifest, ManifestCommand, ManifestFlag } from "./schema/manifest.js";

/** A manifest, or the extensions in it, break a rule. */
export class ManifestError extends Error {
  override readonly name = "ManifestError";

  constructor(readonly issues: readonly Issue[]) {
    super(issues.map(({ path, message }) => (path ? `${path}: ${message}` : message)).join("\n"));
  }
}

/** Puts fields, commands and flags in the order of the format. Throws a `ManifestError` for a bad extension. */
export function canonicalManifest(manifest: Manifest): Manifest {
  const { schema_version, spec_version, tool_name, tool_version } = manifest;
  const commands = manifest.commands.map((command) => canonicalCommand(command, tool_name));
  return {
    schema_version,
    spec_version,
    tool_name,
    tool_version,
    global_flags: canonicalFlags(manifest.global_flags),
    commands: commands.sort((a, b) => comparePaths(a.path, b.path)),
  };
}

/** Writes a manifest as text. Equal content gives equal bytes, in any locale and any order of declaration. */
export function emitManifest(manifest: Manifest): string {
  const canonical = canonicalManifest(manifest);
  const sorted = stringify.configure({ deterministic: compareText });
  // An object always lists keys like "9" and "10" first and by value, so sorted keys can exist only in text.
  const commands = canonical.commands.map((command, index) =>
    command.extensions ? { ...command, extensions: index } : command,
  );
  const text = JSON.stringify({ ...canonical, commands }, undefined, 2);
  return `${text.replace(/(\n +)"extensions": (\d+)/g, (_, indent: string, index: string) => {
    const extensions = sorted(canonical.commands[Number(index)]?.extensions, undefined, 2) ?? "";
    return `${indent}"extensions": ${extensions.replaceAll("\n", indent)}`;
  })}\n`;
}

function canonicalCommand(command: ManifestCommand, tool: string): ManifestCommand {
  const issues = command.extensions === undefined ? [] : checkExtensions(command.extensions);
  if (issues.length > 0) {
    const name = [tool, ...command.path].join(" ");
    throw new ManifestError(issues.map(({ path, message }) => ({ path: `${name}: ${path}`, message })));
  }
  const canonical = pick(command, COMMAND_FIELDS);
  canonical.local_flags = canonicalFlags(command.local_flags);
  if (Object.keys(command.extensions ?? {}).length === 0) delete canonical.extensions;
  return canonical;
}

function canonicalFlags(flags: readonly ManifestFlag[]): ManifestFlag[] {
  return flags.map((flag) => pick(flag, FLAG_FIELDS)).sort((a, b) => compareText(a.name, b.name));
}

function pick<T, K extends keyof T>(source: T, fields: readonly K[]): Pick<T, K> {
  const picked = {} as Pick<T, K>;
  for (const field of fields) picked[field] = source[field];
  return picked;
}
