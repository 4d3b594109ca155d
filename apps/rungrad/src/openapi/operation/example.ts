import type { Flag, Positional } from "@rungrad/core";
import type { Operation } from "@rungrad/openapi";
import type { Draft } from "./input.js";

/** Text that no shell treats specially. Only such text of a document gets into an example unquoted. */
const PLAIN = /^\w[\w.:@/+-]{0,39}$/;
const DASHED = /^'?-/;

const JSON_SAMPLES: Record<string, string> = {
  array: "'[]'",
  string: `'"text"'`,
  integer: "1",
  number: "1",
  boolean: "true",
};

/** A command line with all that a command needs. `drafts` has each input's by its label, `<name>` or `--name`. */
export function exampleOf(group: string, operation: Operation, drafts: ReadonlyMap<string, Draft>): string {
  const { command, body, effect } = operation;
  const values = command.args.map((arg) => sampleOf(arg.name, arg, drafts.get(`<${arg.name}>`)));
  const flags = Object.entries(command.flags).flatMap(([name, flag]) => {
    const draft = drafts.get(`--${name}`);
    const isNeededField = draft?.binding.in === "body" && body?.requiredFields?.includes(draft.binding.name);
    if (!flag.required && !isNeededField) return [];
    if (flag.type === "boolean") return `--${name}`;
    const value = sampleOf(name, flag, draft);
    return `--${name}${DASHED.test(value) ? "=" : " "}${value}`;
  });
  if (effect !== "read") flags.push("--dry-run");
  const words = values.some((value) => DASHED.test(value)) ? [...flags, "--", ...values] : [...values, ...flags];
  return ["<tool>", group, command.name, ...words].join(" ");
}

function sampleOf(name: string, input: Flag | Positional, draft: Draft | undefined): string {
  const { type, choices, complete } = input;
  const [ownType = "object"] = draft?.shape.types ?? [];
  if (type === "json") return JSON_SAMPLES[ownType] ?? "'{}'";
  if ("name" in input && draft?.shape.types.join() === "object") return "'{}'";
  if (complete === "file") return "FILE";
  if (choices) {
    const texts = choices.map(String);
    return texts.find((text) => PLAIN.test(text)) ?? `'${texts[0]?.replaceAll("'", `'\\''`)}'`;
  }
  const example = draft?.example ?? draft?.shape.about.example;
  if (type === "integer" || type === "number")
    return Number.isSafeInteger(example) && Number(example) > 0 ? String(example) : "1";
  return typeof example === "string" && PLAIN.test(example) ? example : name.toUpperCase().replaceAll("-", "_");
}
