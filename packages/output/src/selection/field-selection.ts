import type { BaseContext } from "@rungrad/core";
import type { DeclaredFields } from "@rungrad/core/fields";
import { type JsonObject, type JsonValue, stringify } from "@rungrad/envelope";
import { fieldsOf, rowsOf } from "../records.js";
import { fieldPicker, presenceOf, valueAt } from "./field-path.js";
import { checkField, declares, fieldsHint, partJoinedFields } from "./fields.js";

/** Applies `--fields` to a whole result, or to one item after another. */
export interface FieldSelection {
  /** The fields, which the first row may settle. */
  names(): readonly string[];
  pickResult(result: JsonValue): JsonValue;
  pickItem(item: JsonValue): JsonValue;
  /** Warns of the names that nothing had. */
  close(): void;
}

/** Refuses a name that the schema rules out. Any other may be a field that today's rows happen to lack. */
export function fieldSelection(
  context: BaseContext,
  asked: readonly string[],
  declared: DeclaredFields | undefined,
  mutates: boolean,
): FieldSelection {
  const isDeclared = (name: string) => declares(declared, name);
  let names = declared?.isOpen === false ? partJoinedFields(asked, isDeclared) : asked;
  for (const name of names) checkField(name, declared);
  let pickRow = fieldPicker(names);
  let absent = names.filter((name) => !isDeclared(name));
  const missed = new Set<string>();
  let advice: string | undefined;

  function notice(data: JsonValue): void {
    if (absent.length === 0) return;
    const parts = partJoinedFields(names, (name) => isDeclared(name) || presenceOf(data, name).includes(true));
    if (parts !== names) {
      names = parts;
      pickRow = fieldPicker(names);
      absent = names.filter((name) => !isDeclared(name));
    }
    absent = absent.filter((name) => !presenceOf(data, name).includes(true));
    for (const name of absent) if (presenceOf(data, name).length > 0) missed.add(name);
    const wrong = absent.find((name) => missed.has(name));
    if (wrong === undefined) return;
    // A change cannot be made again with the name corrected, and its result may be the only record of it.
    advice ??= mutates ? `The whole result is ${stringify(data)}` : fieldsHint(fieldsBeside(wrong, rowsOf(data)));
  }

  return {
    names: () => names,
    pickResult(result) {
      notice(result);
      return Array.isArray(result) ? result.map(pickRow) : pickRow(result);
    },
    pickItem(item) {
      notice(item);
      return pickRow(item);
    },
    close() {
      const list = absent.flatMap((name) => (missed.has(name) ? `"${name}"` : [])).join(", ");
      if (list === "") return;
      context.warn(`--fields names ${list}, which this result does not have. ${advice}`, { code: "unknown_field" });
    },
  };
}

/** The fields of the deepest objects that a wrong name leads into. */
function fieldsBeside(name: string, rows: readonly JsonObject[]): string[] {
  const parent = name.slice(0, Math.max(0, name.lastIndexOf(".")));
  if (!parent) return fieldsOf(rows);
  const inner = fieldsOf(rows.flatMap((row) => rowsOf(valueAt(row, parent) ?? null)));
  return inner.length > 0 ? inner.map((field) => `${parent}.${field}`) : fieldsBeside(parent, rows);
}
