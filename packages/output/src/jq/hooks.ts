import type { BaseContext } from "@rungrad/core";
import { escapeControls, type JsonValue, stringify } from "@rungrad/envelope";
import { inBatches } from "./batches.js";
import type { JqFilter } from "./filter.js";
import { simpleFilter } from "./simple/expression.js";

const outputText = (output: JsonValue) => (typeof output === "string" ? escapeControls(output) : stringify(output));

/** The hooks that apply `--jq`. It refuses an expression that does not compile. */
export async function jqSelection(expression: string, context: BaseContext) {
  const simple = simpleFilter(expression);
  let loaded: Promise<JqFilter> | undefined;
  const jq = () => (loaded ??= import("./filter.js").then(({ compileJq }) => compileJq(expression, context)));
  if (!simple) await jq();
  const filterItem = inBatches(jq);
  let isSingle = false;
  let count = 0;
  let needsJq = false;

  return {
    async select(result: JsonValue): Promise<JsonValue> {
      const outputs = simple?.(result) ?? (await (await jq()).apply(result));
      isSingle = outputs.length === 1;
      return isSingle ? (outputs[0] ?? null) : outputs;
    },
    selectItem(item: JsonValue) {
      count++;
      // Once an item has gone to jq, so do all after it, which keeps them in order.
      const outputs = needsJq ? undefined : simple?.(item);
      needsJq = !outputs;
      return outputs ?? filterItem(item, count);
    },
    text: (data: JsonValue) =>
      (isSingle ? [data] : (data as JsonValue[])).map((one) => `${outputText(one)}\n`).join(""),
    itemText: outputText,
    // One that failed to load has told its caller, and has nothing to close.
    close: () => void loaded?.then((filter) => filter.close()).catch(() => {}),
  };
}
