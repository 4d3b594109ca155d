/** It may have other fields too, which are kept. */
export type Item = { id: string; name: string; createdAt: string };

export function isItem(json: unknown): json is Item {
  const { id, name, createdAt } = (json ?? {}) as Partial<Item>;
  return typeof id === "string" && typeof name === "string" && typeof createdAt === "string";
}

/** A result's fields come in one order, whatever order a file or a server had them in. */
export function knownFieldsFirst(item: Item): Item {
  const keys = Object.keys(item);
  if (keys[0] === "id" && keys[1] === "name" && keys[2] === "createdAt") return item;
  const { id, name, createdAt, ...others } = item;
  return { id, name, createdAt, ...others };
}

/** What the commands need, from the local store or from the API. */
export interface Items {
  /** No page is fetched before it is wanted. */
  list(limit?: number): Iterable<Item> | AsyncIterable<Item>;
  create(name: string): Promise<Item>;
  delete(id: string): Promise<Item>;
}
