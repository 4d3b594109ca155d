import type { DeclaredFields } from "@rungrad/core/fields";
import type { JsonValue } from "@rungrad/envelope";
import { fieldsOf, rowsOf } from "../records.js";

/** The columns of a list, or the lines of one object. The data has a say only if the caller and the schema have none. */
export function chooseColumns(
  data: JsonValue,
  named?: readonly string[],
  declared?: DeclaredFields,
): readonly string[] {
  if (named) return named;
  if (!declared) return fieldsOf(rowsOf(data));
  const [fitting, other] = Array.isArray(data) ? [declared.row, declared.object] : [declared.object, declared.row];
  return fitting.length > 0 ? fitting : other;
}
