import type { Flag } from "../definition/input.js";
import type { Problem } from "../usage/problem.js";

/** What one flag token, and maybe the token after it, says. */
export interface FlagReading {
  /** The flags that it sets. A boolean's text is `true`. */
  entries: { name: string; text: string }[];
  /** How many tokens it takes up. */
  width: 1 | 2;
  problem?: Problem;
}

type FlagTable = ReadonlyMap<string, Flag>;

/** One or two dashes, then a letter or underscore, with no white space before the first `=`. All else is a value. */
export function isFlag(token: string): boolean {
  if (!token.startsWith("-")) return false;
  const match = /^--?(?:[A-Za-z_]|([^\s -~]))[^\s=]*(?:=|$)/.exec(token);
  return match !== null && (match[1] === undefined || startsWithLetter(token));
}

function startsWithLetter(token: string): boolean {
  // biome-ignore lint/complexity/useRegexLiterals: a literal is compiled as the module loads, which costs every run.
  return new RegExp("^-+\\p{L}", "u").test(token);
}

/** Reads `--name`, `--name=value`, `--name value`, or a cluster of short flags such as `-abc3`. */
export function readFlag(token: string, next: string | undefined, flags: FlagTable): FlagReading {
  const equals = token.indexOf("=");
  const head = equals < 0 ? token : token.slice(0, equals);
  if (!token.startsWith("--")) return readCluster(token, head, next, flags);
  const flag = flags.get(head.slice(2));
  if (!flag) return stop({ kind: "unknown-flag", spelling: head });
  return readValue(head.slice(2), flag, equals < 0 ? undefined : token.slice(equals + 1), next);
}

function readCluster(token: string, head: string, next: string | undefined, flags: FlagTable): FlagReading {
  // `-dry-run` is a slip of the finger, and must not be read as `-d ry-run`.
  if (head.length > 2 && flags.has(head.slice(1))) return stop({ kind: "unknown-flag", spelling: head });
  const switches: FlagReading["entries"] = [];
  for (let index = 1; ; index++) {
    const letter = String.fromCodePoint(token.codePointAt(index) ?? 0);
    const [name, flag] = [...flags].find(([, { short }]) => short === letter) ?? [];
    if (!name || !flag) return stop({ kind: "unknown-flag", spelling: `-${letter}` });
    if (flag.type !== "boolean" || index + 1 === head.length) {
      const rest = token.slice(index + 1);
      const last = readValue(name, flag, rest === "" ? undefined : rest.replace(/^=/, ""), next);
      return { ...last, entries: switches.concat(last.entries) };
    }
    switches.push({ name, text: "true" });
  }
}

function readValue(name: string, flag: Flag, attached: string | undefined, next: string | undefined): FlagReading {
  if (flag.type === "boolean") {
    const hasValue = attached !== undefined || ["true", "false"].includes(next?.toLowerCase() ?? "");
    return hasValue ? stop({ kind: "boolean-value", name }) : { entries: [{ name, text: "true" }], width: 1 };
  }
  if (attached !== undefined) return { entries: [{ name, text: attached }], width: 1 };
  if (next === undefined || next === "--" || isFlag(next)) return stop({ kind: "missing-value", name, next });
  return { entries: [{ name, text: next }], width: 2 };
}

function stop(problem: Problem): FlagReading {
  return { entries: [], width: 1, problem };
}
