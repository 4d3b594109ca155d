import { userFolder } from "@rungrad/config";
import { type BaseContext, defineService } from "@rungrad/core";
import { apiUrl } from "./api-url.js";
import { globalFlags } from "./global-flags.js";
import type { Item, Items } from "./items/item.js";

/** The HTTP client, if the caller has named an API. */
export const api = defineService(async (context) => {
  const url = apiUrl(context);
  const { timeout } = context.globals(globalFlags);
  return url === undefined ? undefined : (await import("./items/api-client.js")).apiClient(context, url, timeout);
});

/** Wherever the items live in this run. */
export const items = defineService(
  async (context): Promise<Items> =>
    (await context.use(api)) ?? (await import("./items/file-store.js")).fileStore(userFolder("data", context)),
);

/** The server or the folder that a change goes to. It is part of each plan, so that one is not applied to another store. */
export function placeOf(context: BaseContext): string {
  return apiUrl(context)?.href ?? userFolder("data", context);
}

/** Every item, for work that needs them all at once. */
export async function allItems({ use }: BaseContext): Promise<Item[]> {
  const source = (await use(items)).list();
  if (Array.isArray(source)) return source;
  const all: Item[] = [];
  for await (const item of source) all.push(item);
  return all;
}
