import type { CommandEntry, FlagEntry, PositionalEntry } from "@rungrad/manifest";
import { isRunnable } from "../definition/command.js";
import { effectsOf, localFlags } from "../definition/effects.js";
import type { Flag, Positional } from "../definition/input.js";
import { usageLine } from "../help/usage-line.js";
import type { Place } from "../routing/route.js";
import type { Tool } from "../routing/tool.js";

/** All that is said about a command, but for its result schema. Help, `describe` and the manifest all start here. */
export function commandEntry(tool: Tool, route: Place): CommandEntry {
  const { command } = route;
  const runnable = isRunnable(command);
  const entry: CommandEntry = {
    name: route.path.join(" "),
    summary: command.summary,
    description: command.description,
    usage: usageLine(tool, route),
    aliases: listed(command.aliases),
    group: runnable ? undefined : true,
    args: listed(command.args?.map(positionalEntry)),
    flags: flagEntries(localFlags(command)),
    examples: [...(command.examples ?? [])],
    related: listed(command.related),
    outputModes: runnable
      ? ["human", "json", ...tool.plugins.flatMap(({ outputModes = [] }) => outputModes)]
      : undefined,
  };
  for (const [effect, holds] of Object.entries(effectsOf(command))) if (holds) Object.assign(entry, { [effect]: true });
  return Object.assign(entry, { errors: command.errors, extensions: command.extensions });
}

export function flagEntries(flags: Iterable<readonly [name: string, flag: Flag]>): FlagEntry[] {
  const dashed = (names: readonly string[] | undefined) => listed(names?.map((name) => `--${name}`));
  return [...flags]
    .filter(([, { hidden }]) => !hidden)
    .map(([name, flag]) => ({
      name: `--${name}`,
      short: flag.short && `-${flag.short}`,
      type: flag.type,
      required: flag.required === true,
      default: flag.default as FlagEntry["default"],
      description: flag.description,
      multiple: flag.multiple || undefined,
      choices: listed<string | number>(flag.choices),
      env: flag.env,
      config: flag.config,
      secret: flag.secret || undefined,
      excludes: dashed(flag.excludes),
      needs: dashed(flag.needs),
    }));
}

function positionalEntry({
  name,
  type = "string",
  required,
  variadic,
  description,
  choices,
}: Positional): PositionalEntry {
  return {
    name,
    type,
    required: required !== false,
    variadic: variadic || undefined,
    description,
    choices: listed<string | number>(choices),
  };
}

function listed<T>(items: readonly T[] | undefined): T[] | undefined {
  return items?.length ? [...items] : undefined;
}
