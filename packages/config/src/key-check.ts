import { type BaseContext, UsageError } from "@rungrad/core";
import { rootOf, routeTo, runOf, suggest, walk } from "@rungrad/core/host";

/** Refuses the first key that no flag of the whole tool is bound to. */
export async function checkKeys(context: BaseContext, keys: ReadonlyMap<string, () => string>): Promise<void> {
  const flags = (await walk(rootOf(runOf(context).route.tree))).flatMap((place) => [...routeTo(place).flags.values()]);
  const known = new Set(flags.flatMap(({ config }) => config ?? []));

  for (const [key, where] of keys) {
    if (known.has(key)) continue;
    const meant = suggest(key, [...known, "profile", "profiles", "version"]);
    // A key that is close to none may be a line of some other file, and is not quoted.
    if (meant) throw new UsageError(`Unknown key "${key}" in ${where()}.`, { hint: `Did you mean "${meant}"?` });
    const hint =
      known.size > 0 ? `The keys are: ${[...known].sort().join(", ")}.` : `${context.cli.name} has no config keys.`;
    throw new UsageError(`Unknown key in ${where()}.`, { hint });
  }
}
