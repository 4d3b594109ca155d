import { type JsonValue, stringify } from "@rungrad/envelope";
import type { JqFilter } from "./filter.js";

interface Waiting {
  /** The item as JSON, since the source may change it before its batch runs. */
  line: string;
  number: number;
  resolve(outputs: JsonValue[]): void;
  reject(error: unknown): void;
}

/** Filters a stream's items. A call of jq costs as much as some hundred, so it gets all that came before the stream had to wait. */
export function inBatches(load: () => Promise<JqFilter>): (item: JsonValue, number: number) => Promise<JsonValue[]> {
  const waiting: Waiting[] = [];
  let filtering: Promise<void> = Promise.resolve();

  async function filterWaiting(): Promise<void> {
    const batch = waiting.splice(0);
    try {
      const lines = batch.map(({ line }) => line);
      const { outputs, error } = await (await load()).applyToEach(lines, batch[0]?.number ?? 1);
      for (const [index, list] of outputs.entries()) batch[index]?.resolve(list);
      if (error) throw error;
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  return (item, number) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ line: stringify(item), number, resolve, reject }) > 1) return;
      filtering = filtering.then(() => new Promise(setImmediate)).then(filterWaiting);
    });
}
