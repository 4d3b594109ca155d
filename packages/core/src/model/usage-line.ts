import { isRunnable } from "./command.js";
import type { Positional } from "./input.js";
import { kindOf } from "./kinds.js";
import { fullName, type Place } from "./route.js";

/** As in `my-cli hello --name <name> [flags]`. */
export function usageLine(place: Place): string {
  const { command, tree } = place;
  const { usage } = command;
  if (usage) return `${usage} `.startsWith(`${tree.cli.name} `) ? usage : `${fullName(place)} ${usage}`;
  const required = Object.entries(command.flags ?? {})
    .filter(([, flag]) => flag.required && !flag.hidden)
    .map(([name, flag]) => (kindOf(flag).takesValue ? `--${name} <${name}>` : `--${name}`));
  const operands = isRunnable(command) ? (command.args ?? []).map(positionalToken) : ["<command>"];
  const rest = command.passThrough ? ["[-- rest...]"] : [];
  return [fullName(place), ...operands, ...required, "[flags]", ...rest].join(" ");
}

export function positionalToken(positional: Pick<Positional, "name" | "required" | "variadic">): string {
  const inner = positional.variadic ? `${positional.name}...` : positional.name;
  return positional.required === false ? `[${inner}]` : `<${inner}>`;
}
