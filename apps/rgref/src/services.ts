import { userFolder } from "@rungrad/config";
import { type BaseContext, defineService } from "@rungrad/core";
import { api, baseUrlOf } from "@rungrad/http";
import type { Item, Items } from "./items/item.js";

/** Wherever the items live in this run. */
export const items = defineService(
  async (context): Promise<Items> =>
    baseUrlOf(context)
      ? (await import("./items/api-store.js")).apiStore(await context.use(api))
      : (await import("./items/file-store.js")).fileStore(userFolder("data", context)),
);

/** The server or the folder that a change goes to. It is part of each plan, so that one is not applied to another store. */
export function placeOf(context: BaseContext): string {
  return baseUrlOf(context) ?? userFolder("data", context);
}

/** Every item, for work that needs them all at once. */
export async function allItems({ use }: BaseContext): Promise<Item[]> {
  const source = (await use(items)).list();
  if (Array.isArray(source)) return source;
  const all: Item[] = [];
  for await (const item of source) all.push(item);
  return all;
}
