// zod takes longer to load than a request takes to send, so commands reach this file through `lazy-schemas.ts`.
import * as z from "zod/mini";
import { numberOf } from "./item-id.js";

export const item = z.looseObject({ id: z.string(), name: z.string(), createdAt: z.string() });

/** The schemas of flags and positionals. */
export const inputs = {
  // A name that looked like an id could make `item delete` hit another item.
  name: z.string().check(
    z.refine((name) => name.trim() !== "", "a name cannot be blank"),
    z.refine((name) => numberOf(name) === undefined, "a name cannot look like an id"),
  ),
  limit: z.int().check(z.gte(0, "expected 0 or more")),
  interval: z.number().check(z.gte(0.01, "expected 0.01 or more"), z.lte(3600, "expected at most 3600")),
};

/** The JSON Schemas of results. */
export const results = {
  item: () => z.toJSONSchema(item),
  items: () => z.toJSONSchema(z.array(item)),
  events: () => z.toJSONSchema(z.array(z.object({ event: z.enum(["present", "created", "deleted"]), item }))),
};
