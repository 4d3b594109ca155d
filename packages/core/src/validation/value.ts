import type { Flag, Positional } from "../definition/input.js";
import type { Setting } from "../definition/plugin.js";
import type { Problem, Rejection } from "../usage/problem.js";

/** Reads a switch from a variable or a config file. Other words give `undefined`. */
export function toBoolean(text: string): boolean | undefined {
  if (/^(1|true|yes|on)$/i.test(text.trim())) return true;
  return /^(0|false|no|off)$/i.test(text.trim()) ? false : undefined;
}

function convert(text: string, type: Flag["type"] = "string"): string | number | boolean | undefined {
  if (type === "string") return text;
  if (type === "boolean") return toBoolean(text);
  const number = Number(text);
  if (type === "integer") return /^[+-]?\d+$/.test(text) && Number.isSafeInteger(number) ? number + 0 : undefined;
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) && Number.isFinite(number) ? number : undefined;
}

/** Takes each text through the declared type, the choices and the schema, whichever source it came from. */
export async function toValues(
  label: string,
  input: Flag | Positional,
  { texts, source }: Setting,
): Promise<unknown[] | Problem> {
  const values: unknown[] = [];
  for (const text of texts) {
    const reject = (rejection: Rejection): Problem => ({ kind: "invalid", label, text, source, rejection });
    const value = convert(text, input.type);
    if (value === undefined) return reject({ type: String(input.type) });
    const choices: readonly (string | number)[] | undefined = input.choices;
    if (choices && !choices.includes(value as string | number)) return reject({ choices });
    const verdict = input.schema ? await input.schema["~standard"].validate(value) : { value };
    if ("issues" in verdict && verdict.issues) return reject({ issues: verdict.issues.map(({ message }) => message) });
    values.push(verdict.value);
  }
  return values;
}
