import type { BaseContext } from "@rungrad/core";
import { type JsonValue, stringify } from "@rungrad/envelope";
import { fieldsOf, rowsOf } from "../records.js";
import type { DeclaredFields } from "./declared-fields.js";
import { fieldPicker, fieldsHint, requireFields } from "./fields.js";

/** Applies `--fields` to a whole result, or to one item after another. */
export interface FieldSelection {
  pickResult(result: JsonValue): JsonValue;
  pickItem(item: JsonValue): JsonValue;
  /** Warns of the names that nothing had. */
  close(): void;
}

/** Refuses a name that the schema rules out. Any other may be a field that today's rows happen to lack. */
export function fieldSelection(
  context: BaseContext,
  names: readonly string[],
  declared: DeclaredFields | undefined,
  mutates: boolean,
): FieldSelection {
  const known = declared ? [...new Set([...declared.row, ...declared.object])] : [];
  if (declared && !declared.isOpen) requireFields(names, known);
  const pickRow = fieldPicker(names);
  let absent = names.filter((name) => !known.includes(name));
  let advice: string | undefined;

  function notice(data: JsonValue): void {
    const isEmpty = data === null || (Array.isArray(data) && data.length === 0);
    if (absent.length === 0 || isEmpty) return;
    const rows = rowsOf(data);
    absent = absent.filter((name) => !rows.some((row) => Object.hasOwn(row, name)));
    if (absent.length === 0) return;
    // A change cannot be made again with the name corrected, and its result may be the only record of it.
    advice ??= mutates ? `The whole result is ${stringify(data)}` : fieldsHint(fieldsOf(rows));
  }

  return {
    pickResult(result) {
      notice(result);
      return Array.isArray(result) ? result.map(pickRow) : pickRow(result);
    },
    pickItem(item) {
      notice(item);
      return pickRow(item);
    },
    close() {
      if (absent.length === 0 || advice === undefined) return;
      const list = absent.map((name) => `"${name}"`).join(", ");
      context.warn(`--fields names ${list}, which this result does not have. ${advice}`, { code: "unknown_field" });
    },
  };
}
