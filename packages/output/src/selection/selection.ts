import { type BaseContext, CliError, type Presenter } from "@rungrad/core";
import { escapeControls, escapeLine, type JsonObject, type JsonValue, stringify, toText } from "@rungrad/envelope";
import { fieldsOf, rowsOf } from "../records.js";
import { chooseColumns } from "./columns.js";
import { declaredFields } from "./declared-fields.js";
import { fieldPicker, fieldsHint, fieldsText, requireFields, splitFields } from "./fields.js";
import { plainText } from "./plain.js";

interface Selection {
  plain: boolean;
  fields: string | undefined;
  jq: string | undefined;
}

/** Checks all that can be checked before the command runs, and returns the hooks that apply the selection. */
export async function selectionPresenter(context: BaseContext, { plain, fields, jq }: Selection): Promise<Presenter> {
  const { session } = context;
  const { effectsOf, resultSchemaOf } = await import("@rungrad/core/host");
  const isPreview = session.given.flags.has("dry-run");
  const mutates = effectsOf(session.route.command).mutates && !isPreview;
  const names = fields === undefined ? undefined : splitFields(fields);
  // A schema that gives no JSON Schema is for `describe` to report. It need not keep a result from its caller.
  const schema = (names || plain) && !isPreview && (await resultSchemaOf(session.tool, session.route).catch(() => {}));
  const declared = schema ? declaredFields(schema as JsonObject) : undefined;
  const known = declared ? [...new Set([...declared.row, ...declared.object])] : [];
  if (names && declared && !declared.isOpen) requireFields(names, known);
  const filter = jq === undefined ? undefined : await (await import("../jq/filter.js")).compileJq(jq, context);

  function pick(result: JsonValue, names: readonly string[]): JsonValue {
    // A preview always has the same fields, so there a name that is missing is a mistake for certain.
    if (isPreview) requireFields(names, fieldsOf(rowsOf(result)));
    const undeclared = names.filter((name) => !known.includes(name));
    const warning = absenceWarning(result, undeclared, mutates);
    if (warning) session.host.log(`warning: ${escapeLine(session.host.redactor.redact(warning))}`);
    const pickRow = fieldPicker(names);
    return Array.isArray(result) ? result.map(pickRow) : pickRow(result);
  }

  return {
    async select(result) {
      try {
        const picked = names ? pick(result, names) : result;
        const outputs = await filter?.apply(picked);
        return !outputs ? picked : session.json && outputs.length === 1 ? (outputs[0] ?? null) : outputs;
      } catch (error) {
        throw mutates && error !== context.signal.reason ? afterChange(error as CliError, result) : error;
      }
    },
    text(data, view) {
      if (filter)
        return (data as JsonValue[])
          .map((one) => `${typeof one === "string" ? escapeControls(one) : stringify(one)}\n`)
          .join("");
      const columns = chooseColumns(data, names, declared);
      return plain ? plainText(data, columns) : fieldsText(data, columns, view);
    },
    close: () => filter?.close(),
  };
}

/** A name that no row has may be a typo, or a field that today's rows happen to lack, so it cannot be an error. */
function absenceWarning(result: JsonValue, names: readonly string[], mutates: boolean): string | undefined {
  const rows = rowsOf(result);
  const absent = names.filter((name) => !rows.some((row) => Object.hasOwn(row, name)));
  const isEmpty = result === null || (Array.isArray(result) && result.length === 0);
  if (absent.length === 0 || isEmpty) return undefined;
  // A change cannot be made again with the name corrected, and its result may be the only record of it.
  const advice = mutates ? `The whole result is ${stringify(result)}` : fieldsHint(fieldsOf(rows));
  return `--fields names ${absent.map((name) => `"${name}"`).join(", ")}, which this result does not have. ${advice}`;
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
