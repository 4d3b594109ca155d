import type { Flag } from "@rungrad/core";
import { clearedValue, type GivenValue, kindOf, takesMany } from "@rungrad/core/host";
import { isStructured } from "./file/keys.js";

export const HIDDEN = "[redacted]";

/** A flag's value as its source has it, before validation, and without a secret. */
export function shownValue(flag: Flag, values: readonly GivenValue[]): unknown {
  const [first] = values;
  if (first && "cleared" in first) return clearedValue(flag);
  const parts = values.flatMap((value) => partsOf(flag, value)).map((part) => (flag.secret ? HIDDEN : part));
  const isWholeMap = flag.type === "map" && first && "json" in first;
  return takesMany(flag) && !isWholeMap ? parts : (parts[0] ?? null);
}

function partsOf(flag: Flag, value: GivenValue): unknown[] {
  if ("json" in value) return isStructured(flag) ? [value.json] : kindOf(flag).toTexts(value.json);
  return "text" in value ? [value.text] : "file" in value ? [`(the file ${value.file})`] : [];
}
