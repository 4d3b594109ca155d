import { declaredFields, fieldNames } from "@rungrad/core/fields";
import type { Exposed } from "./catalogue.js";
import { descriptionOf, inputsSchema } from "./listing.js";
import type { Caller, Offer } from "./search-tools.js";
import type { Effect } from "./served.js";
import type { Handler } from "./toolset.js";

const WEAKEST_CALLER: Record<Effect, Caller> = {
  reads: "call_read",
  unmarked: "call_write",
  changes: "call_write",
  destroys: "call_destructive",
  unknown: "call_destructive",
};

/** A command for the five tools. `rootName` stands for the path of one that has none. */
export function offerOf({ command, refusal }: Exposed, call: Handler, rootName: string): Offer {
  const { path, summary, description, keywords, deprecated } = command;
  return {
    name: path.join(" ") || rootName,
    summary,
    description,
    keywords,
    deprecated,
    tool: WEAKEST_CALLER[command.effect],
    refusal,
    async details() {
      const schema = await command.resultSchema();
      const declared = schema && declaredFields(schema);
      const fields = command.isRaw ? ["encoding", "data"] : declared && fieldNames(declared);
      return { description: descriptionOf(command), inputSchema: inputsSchema(command.inputs), fields };
    },
    call,
  };
}
