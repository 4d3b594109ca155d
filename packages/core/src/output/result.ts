import { CliError, type JsonValue, messageOf, toJsonValue, toText } from "@rungrad/envelope";
import type { View } from "../model/command.js";
import type { MaybePromise } from "../model/input.js";
import type { Presenter } from "../model/plugin.js";
import { type RoutedRun, watchRedaction } from "../pipeline/run.js";
import { fitText } from "../text/render.js";
import { viewOf } from "../text/view.js";
import { selectorsOf, selectResult } from "./presenters.js";

/** A result as it is to be printed: plain data without secrets, and in text mode the text that stands for it. */
export interface Shown {
  result: JsonValue;
  text?: string;
}

/** Writes a result as text, in the author's or the framework's own way. */
export type OwnText = (view: View) => MaybePromise<string>;

/** Makes a whole result ready to print. A plugin's selection takes the place of `ownText`. */
export async function showResult(run: RoutedRun, raw: unknown, ownText?: OwnText): Promise<Shown> {
  const { host, format } = run;
  const selectors = selectorsOf(run);
  if (selectors.length === 0) {
    return format === "text" && ownText
      ? { result: null, text: await asText(run, ownText) }
      : { result: seal(run, raw) };
  }
  const result = await select(run, selectors, seal(run, raw));
  const writer = selectors.at(-1);
  if (format !== "text" || !writer?.text) return { result };
  return { result, text: await asText(run, async (view) => fitText(host, await writer.text?.(result, view), view)) };
}

/** Makes a result plain and free of secrets. */
export function seal(run: RoutedRun, value: unknown): JsonValue {
  const warnIfRedacted = watchRedaction(run);
  try {
    return toJsonValue(value, "result", run.host.redactor);
  } catch (error) {
    const message = `The command ran, but its result cannot be written as JSON: ${messageOf(error)}`;
    throw new CliError(message, { code: "internal" });
  } finally {
    warnIfRedacted();
  }
}

/** A sealed value that shares nothing with this one. `structuredClone` is several times slower, and refuses a proxy. */
export function copyOf(value: JsonValue): JsonValue {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  return copy;
}

/** Applies the selections to a sealed result. One of them may join the pieces of a secret, so it is sealed again. */
export async function select(run: RoutedRun, selectors: readonly Presenter[], result: JsonValue): Promise<JsonValue> {
  try {
    return seal(run, await selectResult(selectors, result));
  } catch (error) {
    throw selectionFailure(run, error, result);
  }
}

/** After a change, exit code 2 would say that nothing happened, and the result may be the only record of what did. */
export function selectionFailure({ applied }: RoutedRun, error: unknown, result: JsonValue): unknown {
  if (applied === false) return error;
  const change = applied === true ? "made" : "had begun";
  return new CliError(`The command ${change} its change, but the selection failed. ${messageOf(error)}`, {
    code: "selection_failed",
    hint: error instanceof CliError ? error.hint : undefined,
    details: { result },
    explanation: toText(result),
  });
}

/** A caller who sees a failure may try again, so it must be told that the command's work is done. */
async function asText(run: RoutedRun, write: OwnText): Promise<string> {
  const warnIfRedacted = watchRedaction(run);
  try {
    return await write(viewOf(run.host));
  } catch (cause) {
    throw new Error(`The command ran, but its result could not be shown as text: ${messageOf(cause)}`, { cause });
  } finally {
    warnIfRedacted();
  }
}
