import type { Flag } from "../definition/input.js";
import type { Problem } from "../usage/problem.js";
import { defaultOf, FROM_DEFAULT, type RankedSetting } from "./sources.js";
import { toBoolean } from "./value.js";

/**
 * Applies `excludes` and `needs`. Of two flags that exclude each other, the one from the weaker source is dropped from
 * `found`, since a caller has no other way to unset a config value. From one source they are a problem.
 */
export function relate(flags: ReadonlyMap<string, Flag>, found: Map<string, RankedSetting>): Problem | undefined {
  const active = (name: string) => {
    const setting = found.get(name);
    const isOff = flags.get(name)?.type === "boolean" && toBoolean(setting?.texts[0] ?? "") === false;
    return isOff ? undefined : setting;
  };
  const chosen = (name: string) => (active(name)?.source === FROM_DEFAULT ? undefined : active(name));

  for (const [name, { excludes = [] }] of flags) {
    for (const other of excludes) {
      const [own, theirs] = [chosen(name), chosen(other)];
      if (!own || !theirs) continue;
      if (own.rank === theirs.rank) return { kind: "excludes", name, other };
      const loser = own.rank > theirs.rank ? name : other;
      const fallback = defaultOf(flags.get(loser) as Flag);
      if (fallback) found.set(loser, fallback);
      else found.delete(loser);
    }
  }
  for (const [name, { needs }] of flags) {
    const other = needs && chosen(name) && needs.find((needed) => !active(needed));
    if (other) return { kind: "needs", name, other };
  }
  return undefined;
}
