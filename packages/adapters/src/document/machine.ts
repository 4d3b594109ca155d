// A program works out its defaults, and some of its help, as it starts. What it took from this machine stays here.
import { homedir, hostname, tmpdir } from "node:os";
import { dirname, parse, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { variableNameOf } from "./input.js";

const SECRET_NAME =
  /(token|secret|passw(or)?d|passphrase|credentials?|(api|access|private|secret)[-_]?key|(^|_)pass)$/i;
/** A variable of such a name holds a secret too. A flag, such as `--sort-key`, often does not. */
const SECRET_VARIABLE = /_(key|pat|pwd|auth)$/i;
const DAY_MS = 86_400_000;
/** A shorter text is the same as some variable's value by chance. */
const TELLING_LENGTH = 8;

const isSecretVariable = (name: string) => SECRET_NAME.test(name) || SECRET_VARIABLE.test(name);

/** Keeps what is private to the machine out of a document. */
export interface MachineFilter {
  /** The text without colours, secrets and the names of this machine's folders. */
  text(text: string): string;
  /** The default as JSON, or nothing if it is no JSON or may have come from the machine. */
  defaultOf(input: { name: string; env?: string; default?: unknown }): unknown;
}

/** `installed` is the folder of the tool's package. */
export function machineFilter(installed?: string): MachineFilter {
  // What npm sets for a script restates package.json, where a default may well come from.
  const variables = Object.entries(process.env).flatMap(([name, value]) =>
    value && (!/^npm_/i.test(name) || isSecretVariable(name)) ? { name: name.toUpperCase(), value } : [],
  );
  const telling = variables.filter(({ value }) => value.length >= TELLING_LENGTH);
  const secrets = telling.filter(({ name }) => isSecretVariable(name));
  const folders = foldersOfMachine(installed);

  function isPrivate(text: string): boolean {
    if (text === hostname() && text !== "localhost") return true;
    const hasValue = ({ name, value }: (typeof telling)[number]) =>
      // A plain word such as `production` is a likely default, and gives nothing away.
      text.includes(value) && (isSecretVariable(name) || !/^[a-z]+$/.test(value));
    return telling.some(hasValue) || folders.some(([pattern]) => text.search(pattern) >= 0);
  }

  return {
    text(text) {
      let shown = stripVTControlCharacters(text);
      for (const { value } of secrets) shown = shown.replaceAll(value, "[redacted]");
      for (const [pattern, sign] of folders) shown = shown.replace(pattern, sign);
      return shown;
    },
    defaultOf({ name, env, default: value }) {
      const key = variableNameOf(name);
      const own = variables.filter((variable) => variable.name === env || `_${variable.name}`.endsWith(`_${key}`));
      const isShown = (leaf: string | number) =>
        !own.some((variable) => variable.value === String(leaf)) &&
        !isNow(leaf) &&
        (typeof leaf === "number" || leaf === "" || !(SECRET_NAME.test(key) || isPrivate(leaf)));
      return value !== null && isPlain(value, isShown) ? value : undefined;
    },
  };
}

/** A default that was read off the clock would differ in every export. */
function isNow(leaf: string | number): boolean {
  const times =
    typeof leaf === "number" ? [leaf, leaf * 1000] : (leaf.match(/\d{4}-\d\d-\d\d/g)?.map(Date.parse) ?? []);
  return times.some((time) => Math.abs(time - Date.now()) < 2 * DAY_MS);
}

/** Each folder as a pattern, with what stands for it in text. Inner folders come first. */
function foldersOfMachine(installed: string | undefined): [RegExp, string][] {
  const script = process.argv[1];
  const signs: [string | undefined, string][] = [
    [process.cwd(), "."],
    [homedir(), "~"],
    [tmpdir(), "$TMPDIR"],
    [installed ?? (script && dirname(resolve(script))), "."],
    [process.execPath, "node"],
  ];
  return signs
    .filter((sign): sign is [string, string] => !!sign[0] && sign[0] !== parse(sign[0]).root)
    .sort(([a], [b]) => b.length - a.length)
    .map(([folder, sign]) => [new RegExp(`(?<![\\w.~-])${folder.replace(/\W/g, "\\$&")}(?![\\w-])`, "g"), sign]);
}

/** Whether a value is JSON, and all its texts and numbers pass. */
function isPlain(value: unknown, passes: (leaf: string | number) => boolean, above: unknown[] = []): boolean {
  if (value === null || typeof value === "boolean") return true;
  if (typeof value === "string" || Number.isFinite(value)) return passes(value as string | number);
  if (typeof value !== "object" || above.includes(value)) return false;
  const isData = Array.isArray(value) || [null, Object.prototype].includes(Object.getPrototypeOf(value));
  return (
    isData &&
    Object.entries(value).every(
      ([key, part]) => !(part && SECRET_NAME.test(key)) && isPlain(part, passes, [...above, value]),
    )
  );
}
