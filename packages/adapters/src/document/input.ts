import type { FlagEntry } from "@rungrad/manifest";

const isShort = (spelling: string) => /^-[^-]$/u.test(spelling);

export const dashed = (name: string) => ([...name].length === 1 ? `-${name}` : `--${name}`);

/** A flag's name as that of a variable: `--dryRun` and `--dry-run` give `DRY_RUN`. */
export function variableNameOf(flag: string): string {
  return flag
    .replace(/^-+/, "")
    .replace(/(?<=[a-z\d])(?=[A-Z])|-/g, "_")
    .toUpperCase();
}

/** Sorts a flag's spellings, which have their dashes. The first long one is its name. */
export function namesOf(spellings: readonly string[]): Pick<FlagEntry, "name" | "short" | "aliases"> {
  const all = [...new Set(spellings)];
  const name = all.find((spelling) => !isShort(spelling)) ?? all[0] ?? "";
  const short = all.find((spelling) => spelling !== name && isShort(spelling));
  return { name, short, aliases: all.filter((spelling) => spelling !== name && spelling !== short) };
}

/** The choices that can be typed. yargs allows `undefined` among them, for a flag that is left out. */
export function choicesOf(choices: readonly unknown[] | undefined): FlagEntry["choices"] {
  return choices?.filter(
    (choice): choice is string | number | boolean =>
      typeof choice === "string" || typeof choice === "boolean" || Number.isFinite(choice),
  );
}

/** Where the author gives words for a default, help shows those and hides the value. So does the document. */
export function defaultOf(value: unknown, words: string | undefined, description = "") {
  if (!words) return { default: value, description };
  return { description: `${description} (default: ${words})`.trim() };
}

/** The parsers mark a deprecation with `true`, or with what to use instead. */
export function deprecationOf(mark: unknown): string | undefined {
  return typeof mark === "string" ? mark : mark ? "" : undefined;
}
