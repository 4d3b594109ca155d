import { escapeControls } from "@rungrad/envelope";
import type { Given, GivenValue } from "../model/given.js";
import { textsOf } from "../model/given.js";
import type { Flag } from "../model/input.js";
import { kindOf } from "../model/kinds.js";
import type { Route } from "../model/route.js";

/** The words after a command's name that parse back to what was given. */
export function toArgv({ command, flags }: Route, given: Given): string[] {
  const options = [...given.flags].flatMap(([name, values]) =>
    values.flatMap((value) => flagWords(name, flags.get(name) as Flag, value)),
  );
  const values = (command.args ?? []).flatMap(({ name }) => textsOf(given.args.get(name)));
  if (command.passThrough) return [...values, ...options, ...(given.rest.length > 0 ? ["--", ...given.rest] : [])];
  const needsDivider = values.some((value) => value.startsWith("-") || command.commands);
  return needsDivider ? [...options, "--", ...values] : [...values, ...options];
}

function flagWords(name: string, flag: Flag, value: GivenValue): string[] {
  if ("cleared" in value) return [`--no-${name}`];
  if ("file" in value) return withValue(`--${name}-file`, value.file);
  if ("text" in value) return withValue(`--${name}`, value.text);
  if (!kindOf(flag).takesValue) return value.json ? [`--${name}`] : flag.negatable ? [`--no-${name}`] : [];
  // Positionals come before the flags or after a divider, so this takes no word that follows.
  if (value.json === flag.implicit) return [`--${name}`];
  return kindOf(flag)
    .toTexts(value.json)
    .flatMap((text) => withValue(`--${name}`, text));
}

function withValue(spelling: string, text: string): string[] {
  return text.startsWith("-") && text !== "-" ? [`${spelling}=${text}`] : [spelling, text];
}

/** One word as a POSIX shell needs it typed. */
export function quoteForShell(word: string): string {
  if (/^[\w%+,./:@-][\w%+,./:=@-]*$/.test(word)) return word;
  if (escapeControls(word) === word && !word.includes("\r")) return `'${word.replaceAll("'", "'\\''")}'`;
  // Control characters are never printed raw, and only $'...' can spell them.
  const bytes = [...Buffer.from(word)].map((byte) => {
    const character = String.fromCharCode(byte);
    return /[\w .-]/.test(character) ? character : `\\${byte.toString(8).padStart(3, "0")}`;
  });
  return `$'${bytes.join("")}'`;
}
