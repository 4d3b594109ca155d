import type { Flag, Setting } from "@rungrad/core";
import { type Entry, entriesOf, isStructured, type Section } from "./keys.js";
import { brokenFile, type YamlDocument } from "./yaml-document.js";

/** What one section of a file gives a flag. */
export function settingIn(file: YamlDocument, section: Section, key: string, flag: Flag): Setting | undefined {
  // To any other flag, a map is only a heading for the keys below it.
  const [entry, second] = entriesOf(section, key).filter(({ value }) => isStructured(flag) || !(value instanceof Map));
  if (second) throw brokenFile(file.where(second.keys), "a key appears twice");
  return entry && settingOf(file, entry, flag);
}

function settingOf(file: YamlDocument, { value, keys }: Entry, flag: Flag): Setting | undefined {
  if (value === undefined) return undefined;
  const source = file.where(keys);
  if (flag.type === "json") return { json: jsonOf(file.typedAt(keys), source), source };
  if (value === null) return flag.negatable && flag.type !== "boolean" ? { json: null, source } : undefined;
  if (value instanceof Map) {
    return { json: Object.fromEntries([...value].map(([name, text = ""]) => [name, text])), source };
  }
  if (!Array.isArray(value)) return { texts: [value], source };

  if (!value.every((item) => typeof item === "string")) throw brokenFile(source, "a list may hold only plain values");
  if (value.length === 0 && !flag.multiple && flag.type !== "map") throw brokenFile(source, "this key takes no list");
  // Texts would be split again at the separator.
  return flag.separator && flag.type === "string" ? { json: value, source } : { texts: value, source };
}

/** Plain data, in which only an integer too long for a number is a bigint. */
function jsonOf(value: unknown, source: string): unknown {
  if (Array.isArray(value)) return value.map((item) => jsonOf(item, source));
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, item]) => [key, jsonOf(item, source)]));
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return value;
  throw brokenFile(source, "it has a value that JSON cannot hold");
}
