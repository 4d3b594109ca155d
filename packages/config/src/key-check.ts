import { type BaseContext, type Flag, UsageError } from "@rungrad/core";
import { rootOf, routeTo, runOf, suggest, walk } from "@rungrad/core/host";
import type { ActiveConfig } from "./file/load.js";

/** A flag with a config key, and its name. */
export type BoundFlag = [name: string, flag: Flag & { config: string }];

/** The flags of the whole tool that have a config key, each once. */
export async function boundFlags(context: BaseContext): Promise<BoundFlag[]> {
  const places = await walk(rootOf(runOf(context).route.tree));
  const named = places.flatMap((place) => [...routeTo(place).flags]).filter(([, flag]) => flag.config);
  return [...new Map(named.map((entry) => [entry[1], entry as BoundFlag])).values()];
}

/** Refuses the first key that no flag of the whole tool is bound to. */
export async function checkKeys(context: BaseContext, active: ActiveConfig): Promise<void> {
  const bound = await boundFlags(context);
  const [first] = active.unknownKeys(bound.map(([, flag]) => flag));
  if (!first) return;
  const [key, where] = first;
  const { meant, hint } = adviceOn(context, key, bound);
  // A key that is close to none may be a line of some other file, and is not quoted.
  throw new UsageError(`Unknown key ${meant ? `"${key}" ` : ""}in ${where()}.`, { hint });
}

/** The key that may have been meant by an unknown one, and a hint either way. */
export function adviceOn({ cli }: BaseContext, key: string, bound: BoundFlag[]): { meant?: string; hint: string } {
  const known = [...new Set(bound.map(([, { config }]) => config))].sort();
  const meant = suggest(key, [...known, "profile", "profiles", "version"]);
  if (meant) return { meant, hint: `Did you mean "${meant}"?` };
  return { hint: known.length > 0 ? `The keys are: ${known.join(", ")}.` : `${cli.name} has no config keys.` };
}
