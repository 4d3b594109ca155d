import { defineCommand } from "@rungrad/core";
import type { Item } from "../items/item.js";
import { inputSchema, resultSchema } from "../lazy-schemas.js";
import { allItems } from "../services.js";

export const watch = defineCommand({
  name: "watch",
  summary: "Print each item, and then each change as it happens",
  output: "items",
  endless: true,
  flags: {
    interval: {
      type: "number",
      default: 1,
      schema: inputSchema("interval"),
      description: "Seconds between two looks",
    },
  },
  examples: ["rgref item watch", "rgref item watch --interval 5 --jsonl"],
  related: ["item list"],
  result: resultSchema("events"),
  async *run(context) {
    let known: Map<string, Item> | undefined;
    for (;;) {
      const current = new Map((await allItems(context)).map((item) => [item.id, item]));
      for (const [id, item] of known ?? []) if (!current.has(id)) yield { event: "deleted" as const, item };
      const event = known ? ("created" as const) : ("present" as const);
      for (const [id, item] of current) if (!known?.has(id)) yield { event, item };
      known = current;
      await process
        .getBuiltinModule("node:timers/promises")
        .setTimeout(context.flags.interval * 1000, undefined, { signal: context.signal });
    }
  },
  renderItem: ({ event, item }) => `${event.padEnd(7)}  ${item.id}  ${item.name.replace(/[\r\n]+/g, " ")}`,
});
