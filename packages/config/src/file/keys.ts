import type { Flag } from "@rungrad/core";
import type { Data } from "./yaml-document.js";

/** The top level of a file, or one profile, and the keys that lead to it. */
export interface Section {
  map: Map<string, Data>;
  base: readonly string[];
}

/** A value, and the keys that lead to it from the top of the file. */
export interface Entry {
  value: Data;
  keys: string[];
}

/** Whether a flag's value may be a map, whose keys are then the user's data and no config keys. */
export function isStructured({ type }: Flag): boolean {
  return type === "map" || type === "json";
}

/** Every place in a section that spells a dotted key. Each dot may be written out, or be a level of nesting. */
export function entriesOf({ map, base }: Section, key: string): Entry[] {
  const own = map.has(key) ? [{ value: map.get(key), keys: [...base, key] }] : [];
  return [...own, ...sectionsAbove({ map, base }, key).flatMap(([inner, rest]) => entriesOf(inner, rest))];
}

/** The maps directly in a section under which a dotted key could stand, each with what is left of the key. */
export function sectionsAbove({ map, base }: Section, key: string): [Section, rest: string][] {
  return [...key.matchAll(/\./g)].flatMap(({ index }) => {
    const name = key.slice(0, index);
    const inner = map.get(name);
    return inner instanceof Map ? [[{ map: inner, base: [...base, name] }, key.slice(index + 1)]] : [];
  });
}

/** The dotted keys of a section that none of these flags reads, each with the keys that lead to it. */
export function unknownKeysIn(section: Section, flags: readonly Flag[]): [key: string, keys: string[]][] {
  const known = new Set(flags.map(({ config }) => config));
  const structured = new Set(flags.filter(isStructured).map(({ config }) => config));
  const isHeading = (key: string) => flags.some(({ config }) => config?.startsWith(`${key}.`));

  function visit(map: Map<string, Data>, above: readonly string[]): [string, string[]][] {
    return [...map].flatMap(([name, value]) => {
      const key = [...above, name].join(".");
      if (structured.has(key)) return [];
      if (value instanceof Map) return visit(value, [...above, name]);
      const isKnown = known.has(key) || (value === undefined && isHeading(key));
      return isKnown ? [] : [[key, [...section.base, ...above, name]]];
    });
  }
  return visit(section.map, []);
}
