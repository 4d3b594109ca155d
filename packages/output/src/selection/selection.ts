import { type BaseContext, CliError, type Presenter } from "@rungrad/core";
import { escapeControls, type JsonValue, stringify, toText } from "@rungrad/envelope";
import { isRecord } from "../records.js";
import { table } from "../table.js";
import { declaredFields, pickFields, requireFields, splitFields } from "./fields.js";
import { plainText } from "./plain.js";

interface Selection {
  plain: boolean;
  fields: string | undefined;
  jq: string | undefined;
}

/** Checks all that can be checked before the command runs, and returns the hooks that apply the selection. */
export async function selectionPresenter(
  { session }: BaseContext,
  { plain, fields, jq }: Selection,
): Promise<Presenter> {
  const { effectsOf, resultSchemaOf } = await import("@rungrad/core/host");
  const isPreview = session.given.flags.has("dry-run");
  const names = fields === undefined ? undefined : splitFields(fields);
  const declared = names && !isPreview ? declaredFields(await resultSchemaOf(session.tool, session.route)) : undefined;
  if (names && declared) requireFields(names, declared);
  const filter = jq === undefined ? undefined : await (await import("./jq.js")).compileJq(jq);

  async function select(result: JsonValue): Promise<JsonValue> {
    const picked = names ? pickFields(result, names, declared !== undefined) : result;
    const outputs = await filter?.(picked);
    return !outputs ? picked : session.json && outputs.length === 1 ? (outputs[0] ?? null) : outputs;
  }

  const mutates = effectsOf(session.route.command).mutates && !isPreview;
  return {
    select: (result) => select(result).catch((error) => Promise.reject(mutates ? afterChange(error, result) : error)),
    text(data, view) {
      if (filter)
        return (data as JsonValue[])
          .map((one) => `${typeof one === "string" ? escapeControls(one) : stringify(one)}\n`)
          .join("");
      if (plain) return plainText(data);
      return Array.isArray(data) && data.every(isRecord) ? table(data, view) : toText(data);
    },
  };
}

/** Exit code 2 would say that nothing happened, and the result may be the only record of what did. */
function afterChange({ message, hint }: CliError, result: JsonValue): CliError {
  return new CliError(`The command made its change, but the selection failed. ${message}`, {
    code: "selection_failed",
    hint,
    details: { result },
    explanation: toText(result),
  });
}
