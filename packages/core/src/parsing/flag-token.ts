import type { Flag } from "../definition/input.js";
import type { Problem } from "../usage/problem.js";

/** What one flag token, and maybe the token after it, says. A boolean's text is `true`. */
export interface FlagReading {
  entries: [name: string, text: string][];
  /** How many tokens it takes up. */
  width: 1 | 2;
  problem?: Problem;
}

/** One or two dashes, then a letter or underscore, with no white space before the first `=`. All else is a value. */
export function isFlag(token: string): boolean {
  const start = /^--?([^\s=-])[^\s=]*(?:=|$)/u.exec(token)?.[1];
  return start !== undefined && (start < "\x80" ? /[a-z_]/i.test(start) : isLetter(start));
}

function isLetter(character: string): boolean {
  // biome-ignore lint/complexity/useRegexLiterals: a literal is compiled as the module loads, which costs every run.
  return new RegExp("\\p{L}", "u").test(character);
}

/** Reads `--name`, `--name=value`, `--name value`, or a cluster of short flags such as `-abc3`. */
export function readFlag(token: string, next: string | undefined, flags: ReadonlyMap<string, Flag>): FlagReading {
  const equals = token.includes("=") ? token.indexOf("=") : token.length;
  const head = token.slice(0, equals);
  const entries: FlagReading["entries"] = [];
  const stop = (problem: Problem): FlagReading => ({ entries, width: 1, problem });

  function finish(name: string, flag: Flag, attached: string | undefined): FlagReading {
    if (flag.type === "boolean") {
      if (attached !== undefined || /^(true|false)$/i.test(next ?? "")) return stop({ kind: "boolean-value", name });
      entries.push([name, "true"]);
      return { entries, width: 1 };
    }
    const text = attached ?? (next === undefined || next === "--" || isFlag(next) ? undefined : next);
    if (text === undefined) return stop({ kind: "missing-value", name, next });
    entries.push([name, text]);
    return { entries, width: attached === undefined ? 2 : 1 };
  }

  if (token.startsWith("--")) {
    const flag = flags.get(head.slice(2));
    const attached = equals < token.length ? token.slice(equals + 1) : undefined;
    return flag ? finish(head.slice(2), flag, attached) : stop({ kind: "unknown-flag", spelling: head });
  }

  // `-dry-run` is a slip of the finger, and must not be read as `-d ry-run`.
  if (head.length > 2 && flags.has(head.slice(1))) return stop({ kind: "unknown-flag", spelling: head });
  for (let index = 1; ; index++) {
    const letter = String.fromCodePoint(token.codePointAt(index) ?? 0);
    const [name, flag] = [...flags].find(([, { short }]) => short === letter) ?? [];
    if (!name || !flag) return stop({ kind: "unknown-flag", spelling: `-${letter}` });
    const isLast = index + 1 === token.length;
    if (flag.type !== "boolean" || isLast || index + 1 === equals) {
      return finish(name, flag, isLast ? undefined : token.slice(index + 1).replace(/^=/, ""));
    }
    entries.push([name, "true"]);
  }
}
