import type { FlagEntry } from "./schema/description.js";

/** A flag of `describe`, and then its aliases, `--no-NAME` and `--NAME-file`, which a manifest lists as flags. */
export function spellingsOf(flag: FlagEntry): FlagEntry[] {
  const { name, aliases = [], negatable, fromFile } = flag;
  return [
    flag,
    ...aliases.map((alias) => ({ ...flag, name: alias, short: undefined })),
    ...(negatable ? [{ name: `--no-${name.slice(2)}`, type: "boolean" }] : []),
    ...(fromFile ? [{ name: `${name}-file`, type: "string" }] : []),
  ];
}
