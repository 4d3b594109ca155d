import type { Flag, Positional } from "@rungrad/core";
import type { Operation } from "@rungrad/openapi";
import type { Shape } from "../schema/shape.js";

/** Text that no shell treats specially. Only such text of a document gets into an example unquoted. */
const PLAIN = /^[\w][\w.:@/+-]{0,39}$/;

const EMPTY_JSON: Record<string, string> = {
  array: "'[]'",
  string: `'"text"'`,
  integer: "1",
  number: "1",
  boolean: "true",
};

/** A command line with all that a command needs. `shapes` has each input's, by its label. */
export function exampleOf(group: string, operation: Operation, shapes: ReadonlyMap<string, Shape>): string {
  const { name, args, flags } = operation.command;
  const needed = operation.body?.requiredFields ?? [];
  const bindingOf = (input: string) => operation.inputs.find((one) => one.in !== "path" && one.input === input);
  const words = ["<tool>", group, name];
  const values = args.map((arg) => {
    const shape = shapes.get(`<${arg.name}>`);
    return shape?.types[0] === "object" ? "'{}'" : sampleOf(arg.name, arg, shape);
  });
  const needsDashes = values.some((value) => /^'?-/.test(value));
  if (!needsDashes) words.push(...values);

  for (const [flagName, flag] of Object.entries(flags)) {
    const binding = bindingOf(flagName);
    if (!flag.required && !(binding?.in === "body" && needed.includes(binding.name))) continue;
    const json = EMPTY_JSON[String([binding?.schema?.type].flat()[0] ?? shapes.get(`--${flagName}`)?.types[0])];
    const value =
      flag.type === "json"
        ? flag.multiple && !binding?.schema?.type
          ? "'{}'"
          : (json ?? "'{}'")
        : sampleOf(flagName, flag, shapes.get(`--${flagName}`));
    words.push(flag.type === "boolean" ? `--${flagName}` : `--${flagName}${/^'?-/.test(value) ? "=" : " "}${value}`);
  }
  if (operation.effect !== "read") words.push("--dry-run");
  return (needsDashes ? [...words, "--", ...values] : words).join(" ");
}

function sampleOf(name: string, { type, choices, complete }: Flag | Positional, shape: Shape | undefined): string {
  if (choices) {
    const texts = choices.map(String);
    return texts.find((text) => PLAIN.test(text)) ?? `'${texts[0]?.replaceAll("'", `'\\''`)}'`;
  }
  if (complete === "file") return "FILE";
  const { example } = shape?.about ?? {};
  if (type === "integer" || type === "number")
    return Number.isSafeInteger(example) && Number(example) > 0 ? String(example) : "1";
  return typeof example === "string" && PLAIN.test(example) ? example : name.toUpperCase().replaceAll("-", "_");
}
