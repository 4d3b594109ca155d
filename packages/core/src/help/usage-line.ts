import { isRunnable } from "../definition/command.js";
import type { Positional } from "../definition/input.js";
import type { Place } from "../routing/route.js";
import type { Tool } from "../routing/tool.js";

/** As in `my-cli hello --name <name> [flags]`. */
export function usageLine(tool: Tool, { path, command }: Place): string {
  const required = Object.entries(command.flags ?? {})
    .filter(([, flag]) => flag.required && !flag.hidden)
    .map(([name, { type }]) => (type === "boolean" ? `--${name}` : `--${name} <${name}>`));
  const operands = isRunnable(command) ? (command.args ?? []).map(positionalToken) : ["<command>"];
  return [tool.name, ...path, ...operands, ...required, "[flags]"].join(" ");
}

export function positionalToken({
  name,
  required,
  variadic,
}: Pick<Positional, "name" | "required" | "variadic">): string {
  const inner = variadic ? `${name}...` : name;
  return required === false ? `[${inner}]` : `<${inner}>`;
}
