import { toJsonValue } from "@rungrad/envelope";
import stableJson from "safe-stable-stringify";
import { isPath } from "../model/input.js";
import type { RoutedRun } from "./run.js";

/** The hash of a plan and of all that decides where and how it applies. */
export async function planIdOf(run: RoutedRun, plan: unknown): Promise<string> {
  const { cli, context, route, host, input } = run;
  const { plugins } = route.tree;
  const flagNames = [
    ...Object.keys({ ...route.command.flags, ...cli.globalFlags }),
    ...plugins.flatMap(({ globalFlags = {}, displayFlags = [], planScope }) =>
      planScope ? [] : Object.keys(globalFlags).filter((name) => !displayFlags.includes(name)),
    ),
  ];
  const inputs = [
    ...flagNames.map((name) => [`--${name}`, route.flags.get(name)] as const),
    ...(route.command.args ?? []).map((positional) => [`<${positional.name}>`, positional] as const),
  ];
  const server = await cli.auth?.server?.(context);
  const covered = stableJson(
    toJsonValue({
      command: [cli.name, ...route.path],
      plan,
      server: server && String(server).replace(/\/+$/, ""),
      scopes: await Promise.all(plugins.map((plugin) => plugin.planScope?.(context))),
      inputs: inputs.map(([label, declared]) => {
        const value = input.plain.get(label);
        return [label, declared && isPath(declared) ? absolute(value) : value];
      }),
      rest: run.given.rest,
    }),
  ) as string;

  // An import would make a single-file build load it in every run.
  const { createHash, scryptSync } = process.getBuiltinModule("node:crypto");
  const hasSecretFlag = flagNames.some((name) => route.flags.get(name)?.secret && input.found.has(name));
  // Anyone may see an id, and a fast hash would let them try guesses at a secret that went into it.
  const isSensitive = hasSecretFlag || host.redactor.redactData(covered) !== covered;
  const digest = isSensitive
    ? scryptSync(covered, "rungrad plan id", 8)
    : createHash("sha256").update(covered).digest();
  return digest.toString("hex").slice(0, 16);
}

/** The same relative path is another file in another folder. */
function absolute(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(absolute);
  return typeof value === "string" ? process.getBuiltinModule("node:path").resolve(value) : value;
}
