import { UsageError } from "@rungrad/core";
import { suggest } from "@rungrad/core/host";
import { type FlagEntry, spellingsOf } from "@rungrad/manifest";

const STDIN_PATH = /^(-|\/dev\/stdin|\/dev\/fd\/0)$/;

/**
 * Reads the global flags that whoever starts the server gives to the target, by name. They are checked, since one that
 * lacked its value would take the next word of every call, such as `--dry-run`.
 */
export function readFixedFlags(words: readonly string[], globalFlags: readonly FlagEntry[]): Map<string, string[]> {
  const known = new Map<string, { name: string; spelling: FlagEntry }>();
  for (const flag of globalFlags) {
    for (const spelling of spellingsOf(flag)) {
      const entry = { name: flag.name.replace(/^--?/, ""), spelling };
      known.set(spelling.name, entry);
      if (spelling.short) known.set(spelling.short, entry);
    }
  }

  const fixed = new Map<string, string[]>();
  const left = [...words];
  for (let word = left.shift(); word !== undefined; word = left.shift()) {
    const [, head = word, attached] = /^(--[^=]+)=(.*)$/s.exec(word) ?? [];
    // A hidden flag is in no listing. It is taken if its value is attached, since then it cannot take the next word.
    const hidden =
      attached === undefined ? undefined : { name: head.slice(2), spelling: { name: head, type: "string" } };
    const flag = known.get(head) ?? hidden;
    if (!flag) throw unknownFlagError(head, known.keys());
    const { name, spelling } = flag;
    const isSwitch = ["boolean", "count"].includes(spelling.type);
    const value = attached ?? (isSwitch ? undefined : takeValue(spelling, left));
    if (spelling.name.endsWith("-file") && STDIN_PATH.test(value ?? "")) {
      throw new UsageError(`${head} cannot read stdin, which belongs to the protocol.`, "Name a file.");
    }
    fixed.set(name, [...(fixed.get(name) ?? []), ...written(spelling, value)]);
  }
  return fixed;
}

function takeValue({ name, implicit }: FlagEntry, left: string[]): string | undefined {
  if (left[0] !== undefined && !/^--?[A-Za-z]/.test(left[0])) return left.shift();
  if (implicit !== undefined) return undefined;
  throw new UsageError(`The target's flag ${name} needs a value.`);
}

function written({ name }: FlagEntry, value: string | undefined): string[] {
  if (value === undefined) return [name];
  return name.startsWith("--") ? [`${name}=${value}`] : [name, value];
}

function unknownFlagError(word: string, known: Iterable<string>): UsageError {
  // It may be the value of a secret flag that is not listed.
  if (!word.startsWith("-")) return new UsageError("Only the target's global flags, and their values, can follow it.");
  const meant = suggest(word, known);
  const hint = meant
    ? `Did you mean ${meant}?`
    : "The server's own flags go before --. Write a flag that the target does not list as --name=value.";
  return new UsageError(`The target has no global flag ${word}.`, { hint });
}
