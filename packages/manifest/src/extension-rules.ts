import { COMMAND_FIELDS } from "./fields.js";
import { type Fault, type Issue, type Path, toIssue } from "./issue.js";
import { MAX_EXTENSION_DEPTH, MAX_ISSUES } from "./limits.js";

/** What an extension field may hold: JSON without `null`. */
export type ExtensionValue =
  string | number | boolean | readonly ExtensionValue[] | { readonly [key: string]: ExtensionValue };

/** A product's own metadata on a command, by a namespace such as `example.com/product`. */
export type Extensions = Readonly<Record<string, Readonly<Record<string, ExtensionValue>>>>;

export const NAMESPACE = /^[a-z0-9][a-z0-9.-]*\/[a-z0-9][a-z0-9._-]*$/;
export const RESERVED_NAMESPACE = /^rungrad[./]/;

/** Checks a command's `extensions`, given as any JavaScript value, against every extension rule. */
export function checkExtensions(extensions: unknown): Issue[] {
  return findExtensionFaults(extensions, COMMAND_FIELDS).map(({ path, message }) =>
    toIssue({ path: ["extensions", ...path], message }),
  );
}

export function findExtensionFaults(extensions: unknown, reservedFields: readonly string[]): Fault[] {
  if (!isPlainObject(extensions)) return [{ path: [], message: "Extensions must be an object keyed by namespace." }];
  const faults: Fault[] = [];
  const report = (path: Path, message: string) => void faults.push({ path, message });

  function visit(value: unknown, path: Path, ancestors: readonly unknown[]): void {
    if (faults.length >= MAX_ISSUES) return;
    const problem = problemWith(value, ancestors);
    if (problem) report(path, problem);
    else if (typeof value === "object") {
      const children = Array.isArray(value) ? value.entries() : Object.entries(value as object);
      const lineage = [...ancestors, value];
      for (const [key, child] of children) visit(child, [...path, key], lineage);
    }
  }

  for (const [namespace, fields] of Object.entries(extensions)) {
    if (!NAMESPACE.test(namespace)) {
      report([namespace], "A namespace must be lowercase, with one slash, like example.com/product.");
    } else if (RESERVED_NAMESPACE.test(namespace)) {
      report([namespace], "Namespaces that start with rungrad/ or rungrad. are reserved.");
    }
    if (!isPlainObject(fields)) {
      report([namespace], "A namespace's value must be an object.");
      continue;
    }
    for (const field of reservedFields) {
      if (Object.hasOwn(fields, field)) report([namespace, field], "This is the name of a core command field.");
    }
    visit(fields, [namespace], []);
  }
  return faults;
}

function problemWith(value: unknown, ancestors: readonly unknown[]): string | undefined {
  if (typeof value === "string" || typeof value === "boolean") return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : "A number must be finite.";
  if (value === null || value === undefined) return `A value cannot be ${value}.`;
  if (typeof value !== "object") return `A value cannot be a ${typeof value}.`;
  if (ancestors.includes(value)) return "A value cannot contain itself.";
  if (ancestors.length >= MAX_EXTENSION_DEPTH) return `A value cannot be over ${MAX_EXTENSION_DEPTH} levels deep.`;
  if (typeof (value as { toJSON?: unknown }).toJSON === "function") return "A value cannot have a toJSON method.";
  if (!Array.isArray(value) && !isPlainObject(value)) return "A value cannot be an instance of a class.";
  return Object.getOwnPropertySymbols(value).length > 0 ? "An object's keys must be strings." : undefined;
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  return [Object.prototype, null].includes(Object.getPrototypeOf(value));
}
