import { userFolder } from "@rungrad/config";
import { defineService } from "@rungrad/core";
import { apiUrl } from "./api-url.js";
import { globalFlags } from "./global-flags.js";
import type { Items } from "./items/item.js";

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
