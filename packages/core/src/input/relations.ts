import type { GivenValue } from "../model/given.js";
import { type Flag, relatedName } from "../model/input.js";
import { toBoolean } from "../model/kinds.js";
import type { Problem } from "../usage/problem.js";
import { defaultOf, type Found, RANKS } from "./sources.js";

/**
 * Applies `excludes` and `needs`. Of two flags that exclude each other, the one from the weaker source is dropped from
 * `found`, since a caller may have no other way to unset a config value. From one source they are a problem.
 */
export function relate(flags: ReadonlyMap<string, Flag>, found: Map<string, Found>): Problem | undefined {
  const isSet = (name: string) => found.get(name)?.values.some((value) => !isOff(flags.get(name) as Flag, value));
  const chosenAt = (name: string) => (isSet(name) ? (found.get(name) as Found).rank : RANKS.default);

  for (const [name, { excludes = [] }] of flags) {
    for (const other of excludes.map(relatedName)) {
      const [own, theirs] = [chosenAt(name), chosenAt(other)];
      if (own === RANKS.default || theirs === RANKS.default) continue;
      if (own === theirs) return { kind: "excludes", name, other };
      const loser = own > theirs ? name : other;
      const fallback = defaultOf(flags.get(loser) as Flag);
      if (fallback) found.set(loser, fallback);
      else found.delete(loser);
    }
  }
  for (const [name, { needs = [] }] of flags) {
    const other = chosenAt(name) < RANKS.default && needs.map(relatedName).find((needed) => !isSet(needed));
    if (other) return { kind: "needs", name, other };
  }
  return undefined;
}

function isOff({ type }: Flag, value: GivenValue): boolean {
  if ("cleared" in value) return true;
  return type === "boolean" && ("text" in value ? toBoolean(value.text) : "json" in value && value.json) === false;
}
