import { isDeepStrictEqual } from "node:util";
import { CliError } from "@rungrad/core";
import { type Content, parseContent } from "../file/content.js";
import { type Entry, entriesOf, type Section, sectionsAbove } from "../file/keys.js";
import { type Data, parseYaml } from "../file/yaml-document.js";
import { withoutValue, withValue } from "./splice.js";

/** One key of one section of a file. */
export interface Slot {
  file: string;
  /** `null` for the top level. */
  profile: string | null;
  key: string;
  /** Whether a map under the key is its value, and not a heading for other keys. */
  takesMap: boolean;
}

/** The places at which a file has the key. More than one is a mistake, which an edit mends. */
export function entriesAt(content: Content, slot: Slot): Entry[] {
  return entriesOf(sectionOf(content, slot), slot.key).filter(({ value }) => slot.takesMap || !(value instanceof Map));
}

/** The text with the key set. A new key goes under the deepest heading that the file has for it. */
export function withKey(text: string, slot: Slot, value: unknown): string {
  const content = parseContent(text, slot.file);
  const entries = entriesAt(content, slot);
  if (entries.length > 1) return withKey(withoutKey(text, slot), slot, value);
  const keys = entries[0]?.keys ?? newKeys(sectionOf(content, slot), slot.key);
  const isHeading = entries.length === 0 && valueAt(content.file.data, keys) !== undefined;
  if (isHeading) throw cannotEdit(content, keys, "other keys stand under that name");
  return checked(content, slot.file, keys, withValue(text, slot.file, keys, value), true);
}

export function withoutKey(text: string, slot: Slot): string {
  const content = parseContent(text, slot.file);
  const [entry] = entriesAt(content, slot);
  if (!entry) return text;
  const edited = withoutValue(text, slot.file, entry.keys, sectionOf(content, slot).base.length);
  return withoutKey(checked(content, slot.file, entry.keys, edited, edited !== text), slot);
}

/** The text with a profile, which is empty if it is new. */
export function withProfile(text: string, file: string, profile: string): string {
  const content = parseContent(text, file);
  const keys = ["profiles", profile];
  return content.profiles.has(profile)
    ? text
    : checked(content, file, keys, withValue(text, file, keys, undefined), true);
}

function sectionOf({ file, profiles }: Content, { profile }: Slot): Section {
  if (profile !== null) return profiles.get(profile) ?? { map: new Map(), base: ["profiles", profile] };
  // With the reserved keys, since `profile` can be set too.
  return { map: file.data instanceof Map ? file.data : new Map(), base: [] };
}

function newKeys(section: Section, key: string): string[] {
  const deepest = sectionsAbove(section, key).at(-1);
  return deepest ? newKeys(...deepest) : [...section.base, key];
}

function valueAt(data: Data, keys: readonly string[]): Data {
  return keys.reduce<Data>((map, key) => (map instanceof Map ? map.get(key) : undefined), data);
}

/** Refuses an edit that would change any other value too, as one of a value with an anchor does. */
function checked(before: Content, file: string, keys: readonly string[], edited: string, wasMade: boolean): string {
  const others = (data: Data) => new Map(valuesOutside(data, keys, []));
  try {
    if (wasMade && isDeepStrictEqual(others(before.file.data), others(parseYaml(edited, file).data))) return edited;
  } catch {
    // An alias has lost its anchor.
  }
  throw cannotEdit(before, keys, "that could change other keys too, as an anchor or an alias makes it do");
}

function valuesOutside(data: Data, skipped: readonly string[], keys: readonly string[]): [string, Data][] {
  if (isDeepStrictEqual(keys, skipped)) return [];
  if (data instanceof Map) return [...data].flatMap(([name, value]) => valuesOutside(value, skipped, [...keys, name]));
  const isAbove = isDeepStrictEqual(keys, skipped.slice(0, keys.length));
  return isAbove && !data ? [] : [[JSON.stringify(keys), data]];
}

function cannotEdit({ file }: Content, keys: readonly string[], reason: string): CliError {
  return new CliError(`The config file was not changed at ${file.where(keys)}: ${reason}.`, "Change it in an editor.");
}
