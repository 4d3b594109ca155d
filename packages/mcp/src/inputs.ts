import { type Flag, type Positional, UsageError } from "@rungrad/core";
import { definitionError, type Given, type Route, suggest, type Tool } from "@rungrad/core/host";

/** A flag or a positional that a caller may set. */
export interface Input {
  kind: keyof Given;
  declared: Flag | Positional;
  type: Flag["type"];
  many: boolean;
  required: boolean;
}

export function inputsOf(tool: Tool, { path, command, flags }: Route): Map<string, Input> {
  const inputs = new Map<string, Input>();
  for (const declared of command.args ?? []) {
    const { name, type = "string", variadic = false, required = true } = declared;
    inputs.set(name, { kind: "args", declared, type, many: variadic, required });
  }
  for (const [name, flag] of flags) {
    if (flag.secret || flag.hidden || !(flag.mcp ?? !tool.globalFlags.has(name))) continue;
    if (inputs.has(name)) throw definitionError(tool, path, `--${name} and <${name}> would be the same MCP input`);
    const required = flag.required === true && !flag.env && !flag.config;
    inputs.set(name, { kind: "flags", declared: flag, type: flag.type, many: flag.multiple === true, required });
  }
  return inputs;
}

/** Checks a call's keys and JSON types. All else is left to the validation that the shell uses too. */
export function toGiven(inputs: ReadonlyMap<string, Input>, values: object, serverFlags: Given["flags"]): Given {
  const given: Given = { flags: new Map(serverFlags), args: new Map() };
  for (const [name, value] of Object.entries(values)) {
    const input = inputs.get(name);
    if (!input) {
      const meant = suggest(name, inputs.keys());
      const hint = meant ? `Did you mean "${meant}"?` : `The inputs are: ${[...inputs.keys()].join(", ") || "none"}.`;
      throw new UsageError(`Unknown input: "${name}".`, { hint });
    }
    const items: unknown[] = Array.isArray(value) ? value : [value];
    const jsonType = input.type === "integer" ? "number" : input.type;
    if (Array.isArray(value) !== input.many || items.some((item) => typeof item !== jsonType)) {
      throw new UsageError(`The input "${name}" must be of type ${input.many ? "array of " : ""}${input.type}.`);
    }
    if (input.kind === "flags" || items.length > 0) given[input.kind].set(name, items.map(String));
  }
  return given;
}
