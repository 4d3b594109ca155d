import * as z from "zod/mini";

const ID = /^it_\d+$/;

export const itemSchema = z.looseObject({ id: z.string(), name: z.string(), createdAt: z.string() });

/** A name that looked like an id could make `item delete` hit another item. */
export const itemName = z.string().check(
  z.refine((name) => name.trim() !== "", "a name cannot be blank"),
  z.refine((name) => !ID.test(name), "a name cannot look like an id"),
);

export type Item = z.infer<typeof itemSchema>;

/** A result's fields come in one order, whatever order a file or a server had them in. */
export function knownFieldsFirst({ id, name, createdAt, ...others }: Item): Item {
  return { id, name, createdAt, ...others };
}

/** What the commands need, from the local store or from the API. */
export interface Items {
  /** No page is fetched before it is wanted. */
  list(limit?: number): Iterable<Item> | AsyncIterable<Item>;
  create(name: string): Promise<Item>;
  delete(id: string): Promise<Item>;
}
