import { UsageError } from "@rungrad/core";
import { type GivenValue, kindOf } from "@rungrad/core/host";
import type { TargetFlag } from "./declarations.js";

/** The error for a value that is sound, but that no command line of the target can say. */
export function cannotWrite(input: string, reason: string): UsageError {
  return new UsageError(`The input "${input}" cannot be given to this tool: ${reason}.`);
}

/** The words that give a flag these values. A value is joined to its flag by `=`, so that it is never a word by itself. */
export function flagWords(name: string, flag: TargetFlag, given: readonly GivenValue[]): string[] {
  if (given.some((value) => "cleared" in value)) return [`--no-${name}`];
  const values = given.flatMap((value) => ("json" in value ? [value.json] : []));
  if (flag.type === "boolean") return values.flatMap((isOn) => switchWords(flag, isOn === true));

  const texts = values.flatMap((value) => (flag.type === "map" ? pairsOf(name, flag, value) : itemsOf(flag, value)));
  if (flag.isCsv && texts.some((text) => text.includes("\r\n"))) throw cannotWrite(name, "it would read CR LF as LF");
  if (texts.length === 0) return emptyingWords(name, flag);
  const { separator } = flag;
  if (separator && texts.some((text) => text === "" || text.includes(separator))) {
    throw cannotWrite(name, `it is split at "${separator}", so no item can hold that, or be empty`);
  }
  return texts.flatMap((text) => valueWords(name, flag, text));
}

function switchWords({ spelling, default: fallback }: TargetFlag, isOn: boolean): string[] {
  if (isOn) return [spelling];
  return fallback === true ? [`${spelling}=false`] : [];
}

function valueWords(name: string, { spelling }: TargetFlag, text: string): string[] {
  if (spelling.startsWith("--")) return [`${spelling}=${text}`];
  // Parsers disagree on `-x=value` and on `-xvalue`.
  if (text.startsWith("-")) throw cannotWrite(name, `${spelling} would read a value that starts with a dash as a flag`);
  return [spelling, text];
}

/** To leave out an empty list would bring back the flag's default. */
function emptyingWords(name: string, flag: TargetFlag): string[] {
  if (flag.separator || (flag.isCsv && flag.multiple)) return valueWords(name, flag, "");
  if (Object.keys(flag.default ?? []).length === 0) return [];
  throw cannotWrite(name, "it has a default, and no way to be empty");
}

function itemsOf(flag: TargetFlag, value: unknown): string[] {
  const texts = kindOf(flag).toTexts(value);
  return flag.isCsv ? texts.map(csvCell) : texts;
}

function pairsOf(name: string, { isCsv }: TargetFlag, map: unknown): string[] {
  return Object.entries(map as Record<string, string>).map(([key, value]) => {
    if (key === "" || key.includes("=")) throw cannotWrite(name, 'a key cannot be empty, or hold "="');
    const pair = `${key}=${value}`;
    // pflag reads CSV only where it sees a second `=`. Otherwise it drops the quotes at both ends.
    if (isCsv && value.includes("=")) return csvCell(pair);
    if (isCsv && /^"|"$/.test(pair)) throw cannotWrite(name, "it would lose the quote at the start or end of a pair");
    return pair;
  });
}

function csvCell(text: string): string {
  return /^$|[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
