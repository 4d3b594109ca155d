import type { GivenValue } from "../model/given.js";
import { kindOf } from "../model/kinds.js";
import { isPlainName } from "../model/names.js";
import type { Spelling } from "../model/spellings.js";
import type { Problem } from "../usage/problem.js";

/** What one flag token, and maybe the words after it, say. */
export interface FlagReading {
  entries: { name: string; value: GivenValue }[];
  /** How many tokens it takes up. */
  width: number;
  problem?: Problem;
}

/** The token so many places after a flag, or nothing if there is none that could be its value. */
export type Lookahead = (distance: number, isOptional: boolean) => string | undefined;

type Spellings = ReadonlyMap<string, Spelling>;

/** One or two dashes, then a letter or underscore, with no white space before the first `=`. All else is a value. */
export function isFlag(token: string): boolean {
  if (!token.startsWith("-")) return false;
  if (isPlainName(token.slice(token.startsWith("--") ? 2 : 1))) return true;
  const match = /^--?(?:[A-Za-z_]|([^\s -~]))[^\s=]*(?:=|$)/.exec(token);
  return match !== null && (match[1] === undefined || startsWithLetter(token));
}

function startsWithLetter(token: string): boolean {
  // biome-ignore lint/complexity/useRegexLiterals: a literal is compiled as the module loads, which costs every run.
  return new RegExp("^-+\\p{L}", "u").test(token);
}

/** Reads `--name`, `--name=value`, `--name value`, or a cluster of short flags such as `-abc3`. */
export function readFlag(token: string, ahead: Lookahead, spellings: Spellings): FlagReading {
  const equals = token.indexOf("=");
  const head = equals < 0 ? token : token.slice(0, equals);
  if (!token.startsWith("--")) return readCluster(token, head, ahead, spellings);
  const spelling = spellings.get(head);
  if (!spelling) return stop({ kind: "unknown-flag", spelling: head });
  return readValue(spelling, equals < 0 ? undefined : token.slice(equals + 1), ahead);
}

function readCluster(token: string, head: string, ahead: Lookahead, spellings: Spellings): FlagReading {
  // `-dry-run` is a slip of the finger, and must not be read as `-d ry-run`.
  if (head.length > 2 && spellings.has(`-${head}`)) return stop({ kind: "unknown-flag", spelling: head });
  const switches: FlagReading["entries"] = [];
  for (let index = 1; ; index++) {
    const short = `-${String.fromCodePoint(token.codePointAt(index) ?? 0)}`;
    const spelling = spellings.get(short);
    if (!spelling) return stop({ kind: "unknown-flag", spelling: short });
    if (kindOf(spelling.flag).takesValue || index + 1 === head.length) {
      const rest = token.slice(index + 1);
      const last = readValue(spelling, rest === "" ? undefined : rest.replace(/^=/, ""), ahead);
      return { ...last, entries: switches.concat(last.entries) };
    }
    switches.push({ name: spelling.name, value: { json: true } });
  }
}

function readValue({ text, name, flag, form }: Spelling, attached: string | undefined, ahead: Lookahead): FlagReading {
  const alone = (value: GivenValue): FlagReading => ({ entries: [{ name, value }], width: 1 });
  const toValue = (word: string): GivenValue => (form === "file" ? { file: word } : { text: word });
  // An error names the long form, which says more than a letter.
  const spelling = text.startsWith("--") ? text : `--${name}`;

  if (form === "negation" || !kindOf(flag).takesValue) {
    const hasValue = attached !== undefined || ["true", "false"].includes(ahead(1, true)?.toLowerCase() ?? "");
    if (hasValue) return stop({ kind: "needless-value", spelling });
    return alone(form === "negation" ? { cleared: true } : { json: true });
  }
  if (attached !== undefined) return alone(toValue(attached));

  const implicit = form === "value" ? flag.implicit : undefined;
  const entries: FlagReading["entries"] = [];
  do {
    const word = ahead(entries.length + 1, entries.length > 0 || implicit !== undefined);
    if (word === undefined || word === "--" || isFlag(word)) break;
    entries.push({ name, value: toValue(word) });
  } while (flag.variadic && form === "value");

  if (entries.length > 0) return { entries, width: entries.length + 1 };
  if (implicit !== undefined) return alone({ json: implicit });
  return stop({ kind: "missing-value", spelling, next: ahead(1, false) });
}

function stop(problem: Problem): FlagReading {
  return { entries: [], width: 1, problem };
}
