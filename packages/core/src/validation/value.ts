import type { Flag, Positional } from "../definition/input.js";
import type { Setting } from "../definition/plugin.js";
import type { Session } from "../run/host.js";
import { type Rejection, refuse } from "../usage/problem.js";
import { FROM_CALLER } from "./sources.js";

/** Reads a switch from a variable or a config file. Other words give `undefined`. */
export function toBoolean(text: string): boolean | undefined {
  const word = text.trim().toLowerCase();
  if (["1", "true", "yes", "on"].includes(word)) return true;
  return ["0", "false", "no", "off"].includes(word) ? false : undefined;
}

function toNumber(text: string, type: "integer" | "number"): number | undefined {
  const number = Number(text);
  if (type === "integer") return /^[+-]?\d+$/.test(text) && Number.isSafeInteger(number) ? number + 0 : undefined;
  return /^[+-]?(\d+(\.\d*)?|\.\d+)([Ee][+-]?\d+)?$/.test(text) && Number.isFinite(number) ? number : undefined;
}

/** Takes an input's texts through its type, its choices and its schema, whichever source they came from. */
export async function toValue(
  { tool, route, host }: Session,
  label: string,
  input: Flag | Positional,
  setting: Setting | undefined,
): Promise<unknown> {
  const { type = "string", choices, schema, secret, multiple, variadic } = input as Flag & { variadic?: boolean };
  const many = multiple || variadic;
  if (!setting) return many ? [] : type === "boolean" ? false : undefined;
  const { texts, source } = setting;
  if (!many && texts.length > 1 && (type !== "boolean" || source !== FROM_CALLER)) {
    return refuse({ kind: "repeated", label, source }, tool, route);
  }

  const values: unknown[] = [];
  for (const text of texts) {
    const reject = (rejection: Rejection) => refuse({ kind: "invalid", label, text, source, rejection }, tool, route);
    const value = type === "string" ? text : type === "boolean" ? toBoolean(text) : toNumber(text, type);
    if (value === undefined) return reject({ type });
    // A number can print differently from how it was typed.
    if (secret && value !== text) host.redactor.add(String(value));
    if (choices?.includes(value as never) === false) return reject({ choices });
    const verdict = schema ? await schema["~standard"].validate(value) : { value, issues: undefined };
    if (verdict.issues) return reject({ issues: verdict.issues });
    values.push(verdict.value);
  }
  return many ? values : values[0];
}
