import type { BaseContext } from "@rungrad/core";
import { escapeControls, type JsonValue, stringify } from "@rungrad/envelope";
import { compileJq } from "../jq/filter.js";

interface Waiting {
  /** The item as JSON, since the source may change it before its batch runs. */
  line: string;
  resolve(outputs: JsonValue[]): void;
  reject(error: unknown): void;
}

const outputText = (output: JsonValue) => (typeof output === "string" ? escapeControls(output) : stringify(output));

/** The hooks that apply `--jq`. It refuses an expression that does not compile. */
export async function jqSelection(expression: string, context: BaseContext) {
  const filter = await compileJq(expression, context);
  const waiting: Waiting[] = [];
  let filtering: Promise<void> = Promise.resolve();
  let isSingle = false;

  /** A call of jq costs as much as some hundred items, so it gets all that came before the stream had to wait. */
  async function filterWaiting(): Promise<void> {
    const batch = waiting.splice(0);
    try {
      const { outputs, error } = await filter.applyToEach(batch.map(({ line }) => line));
      for (const [index, list] of outputs.entries()) batch[index]?.resolve(list);
      if (error) throw error;
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  return {
    async select(result: JsonValue): Promise<JsonValue> {
      const outputs = await filter.apply(result);
      isSingle = outputs.length === 1;
      return isSingle ? (outputs[0] ?? null) : outputs;
    },
    selectItem: (item: JsonValue) =>
      new Promise<JsonValue[]>((resolve, reject) => {
        if (waiting.push({ line: stringify(item), resolve, reject }) > 1) return;
        filtering = filtering.then(() => new Promise(setImmediate)).then(filterWaiting);
      }),
    text: (data: JsonValue) =>
      (isSingle ? [data] : (data as JsonValue[])).map((one) => `${outputText(one)}\n`).join(""),
    itemText: outputText,
    close: filter.close,
  };
}
