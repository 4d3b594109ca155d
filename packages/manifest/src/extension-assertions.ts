import type { StandardSchemaV1 } from "@standard-schema/spec";
import { ManifestError } from "./emission.js";
import type { Extensions } from "./extension-rules.js";
import { type Fault, toIssue } from "./issue.js";
import type { Manifest, ManifestCommand } from "./schema/manifest.js";

/** What a product demands of its own namespace. */
export interface ExtensionRule {
  namespace: string;
  /** A synchronous Standard Schema, such as zod's, for the namespace's fields wherever they appear. */
  schema?: StandardSchemaV1;
  /** Picks the commands that must carry the namespace. */
  requiredOn?: (command: ManifestCommand) => boolean;
}

/** The fields of one namespace on one command, such as `"item list"`. Throws if there is no such command. */
export function getExtension(manifest: Manifest, command: string, namespace: string): Extensions[string] | undefined {
  const entry = manifest.commands.find(({ path }) => path.join(" ") === command);
  if (!entry) throw new ManifestError([{ path: "commands", message: `There is no command "${command}".` }]);
  return entry.extensions?.[namespace];
}

/** Throws a `ManifestError` that lists each command which breaks the rule. It suits any test runner. */
export function assertExtension(manifest: Manifest, rule: ExtensionRule): void {
  const issues = manifest.commands.flatMap((command) =>
    breaches(command, rule).map(({ path, message }) => {
      const issue = toIssue({ path: ["extensions", rule.namespace, ...path], message });
      return { ...issue, path: `${[manifest.tool_name, ...command.path].join(" ")}: ${issue.path}` };
    }),
  );
  if (issues.length > 0) throw new ManifestError(issues);
}

function breaches(command: ManifestCommand, { namespace, schema, requiredOn }: ExtensionRule): Fault[] {
  const fields = command.extensions?.[namespace];
  if (!fields) return requiredOn?.(command) ? [{ path: [], message: "The namespace is missing." }] : [];
  const verdict = schema?.["~standard"].validate(fields);
  if (verdict instanceof Promise) throw new TypeError("assertExtension needs a synchronous schema.");
  return (verdict?.issues ?? []).map(({ path = [], message }) => ({
    path: path.map((step) => (typeof step === "object" ? step.key : step)),
    message,
  }));
}
