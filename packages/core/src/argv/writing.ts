import { escapeControls } from "@rungrad/envelope";
import { builtinCommands } from "../model/builtins.js";
import type { Given, GivenValue } from "../model/given.js";
import { textsOf } from "../model/given.js";
import type { Flag } from "../model/input.js";
import { kindOf } from "../model/kinds.js";
import type { Route } from "../model/route.js";

/** The words after a command's name that parse back to what was given. */
export function toArgv(route: Route, given: Given): string[] {
  const { command, flags } = route;
  const options = [...given.flags].flatMap(([name, values]) =>
    values.flatMap((value) => flagWords(name, flags.get(name) as Flag, value)),
  );
  const values = (command.args ?? []).flatMap(({ name }) => textsOf(given.args.get(name)));
  if (command.passThrough) {
    const lead = leadingSwitches(route, options, values[0]);
    const others = options.filter((word) => !lead.includes(word));
    return [...lead, ...values, ...others, ...(given.rest.length > 0 ? ["--", ...given.rest] : [])];
  }
  const needsDivider = values.some((value) => value.startsWith("-") || command.commands);
  return needsDivider ? [...options, "--", ...values] : [...values, ...options];
}

/**
 * What keeps a root command's first positional from being read as a built-in command, such as `help`. A divider would
 * hand it on, so only a flag of the command's own can do that.
 */
function leadingSwitches(
  { tree, path, flags }: Route,
  options: readonly string[],
  first: string | undefined,
): string[] {
  const builtins = path.length === 0 ? builtinCommands(tree.cli, [], tree.globalClaims) : [];
  if (!builtins.some(({ name }) => name === first)) return [];
  const switches = [...flags].filter(([name, { type }]) => type === "boolean" && !tree.globalFlags.has(name));
  return switches.map(([name]) => `--${name}`).filter((word) => options.includes(word));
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
