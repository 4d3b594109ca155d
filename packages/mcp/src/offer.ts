import { declaredFields, fieldNames } from "@rungrad/core/fields";
import { effectsOf, resultSchemaOf, searchableOf } from "@rungrad/core/host";
import { type Exposed, refusalOf } from "./catalogue.js";
import { descriptionOf, inputsSchema } from "./listing.js";
import type { Offer } from "./search-tools.js";
import type { Handler } from "./toolset.js";

/** One of this process's commands, for the five tools. */
export function offerOf(exposed: Exposed, call: Handler): Offer {
  const { route, inputs } = exposed;
  const { mutates, destructive } = effectsOf(route.command);
  const entry = searchableOf(route);
  return {
    ...entry,
    name: entry.name || route.tree.cli.name,
    tool: destructive ? "call_destructive" : mutates ? "call_write" : "call_read",
    refusal: refusalOf(exposed),
    async details() {
      const schema = await resultSchemaOf(route);
      const declared = schema && declaredFields(schema);
      const fields = route.command.output === "raw" ? ["encoding", "data"] : declared && fieldNames(declared);
      return { description: descriptionOf(route), inputSchema: inputsSchema(inputs), fields };
    },
    call,
  };
}
