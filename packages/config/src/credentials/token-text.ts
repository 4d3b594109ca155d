import { UsageError } from "@rungrad/core";

const COMMENT = /^(#|\/\/\s)/;
const QUOTED = /^(?:"([^"]*)"|'([^']*)'|`([^`]*)`|“([^”]*)”|‘([^’]*)’)(?:\s+#.*)?$/;
const ANY_QUOTE = /^["'`“”‘’]|["'`“”‘’]$/;
const SCHEME = /^Bearer\s+/i;

/** A name and a value, as a shell, PowerShell, dotenv, YAML or an HTTP header has them. */
const ASSIGNMENT =
  /^(?<keyword>export\s+|set\s+|\$env:)?(?<name>[a-z_][\w.-]*)(?<sign>\s*=(?:\s+(?![\s#]))?|:\s+)(?<value>.*)$/i;
const CREDENTIAL_NAME = /(token|key|secret|password|authorization)$/i;
const VARIABLE_NAME = /^[A-Z\d]+(_[A-Z\d]+)+$/;
/** What is longer than this before a `=` is the start of a token. */
const MAX_NAME_LENGTH = 40;
const PADDING = /^=*(\s+#.*)?$/;

type Assignment = { keyword?: string; name: string; sign: string; value: string };

/**
 * Takes the bare token out of a file's text, where `variable` is the tool's own. What can be read in two ways is
 * refused, and no error quotes the text.
 */
export function tokenIn(text: string, path: string, variable: string | undefined): string {
  const unclear = (problem: string) =>
    new UsageError(`The credential file "${path}" ${problem}.`, {
      hint: "Leave only the token in it. To store a text exactly as it is, put it in a variable and pass --from-env.",
    });

  if (text.trimStart().startsWith("{")) {
    const token = tokenField(text);
    if (typeof token === "string") return token;
    throw unclear('starts like JSON, but is not an object with a "token"');
  }

  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== "" && !COMMENT.test(line));
  const own = lines.filter((line) => variable && assignmentIn(line)?.name === variable);
  const [line, ...more] = own.length > 0 ? own : lines;
  if (line === undefined) throw unclear("is empty, or has only comments");
  if (more.length > 0) throw unclear("has more than one line that could be the token");

  let value = line;
  // The `echo` of cmd.exe keeps the quotes of "NAME=token".
  const assignment = assignmentIn(unquoted(line) ?? line);
  if (assignment && isClearlyNamed(assignment, variable)) {
    value = assignment.value;
    if (/^"?\$/.test(value)) throw unclear('has a value that starts with "$", which only a shell can work out');
    if (/^\s*(#|$)/.test(value)) throw unclear("has a name with no value");
  } else if (
    assignment &&
    !QUOTED.test(line) &&
    assignment.name.length <= MAX_NAME_LENGTH &&
    !PADDING.test(assignment.value)
  ) {
    throw unclear('has a "=" that may follow a name or be part of the token');
  }

  value = value.replace(SCHEME, "");
  const quoted = unquoted(value);
  if (quoted !== undefined) return quoted.trim().replace(SCHEME, "");
  const token = value.replace(/\s#.*/, "").trimEnd();
  if (ANY_QUOTE.test(token)) throw unclear("has a quote without its pair, or text after the closing quote");
  if (/\s/.test(token)) throw unclear("has more than one word where the token belongs");
  return token;
}

function unquoted(text: string): string | undefined {
  return QUOTED.exec(text)?.slice(1).join("");
}

function assignmentIn(line: string): Assignment | undefined {
  return ASSIGNMENT.exec(line)?.groups as Assignment | undefined;
}

/** Base64 ends in `=`, and some tokens have one in the middle, so `abc=` and `abc=def` are no proof of a name. */
function isClearlyNamed({ keyword, name, sign, value }: Assignment, variable: string | undefined): boolean {
  if (keyword || name === variable || QUOTED.test(value)) return true;
  if (value.startsWith("=")) return false;
  return sign !== "=" || VARIABLE_NAME.test(name) || (name.length <= MAX_NAME_LENGTH && CREDENTIAL_NAME.test(name));
}

function tokenField(text: string): unknown {
  try {
    return JSON.parse(text).token;
  } catch {
    return undefined;
  }
}
