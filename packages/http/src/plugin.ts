import { defineService, type Plugin, type Service } from "@rungrad/core";
import { baseUrlOf } from "./base-url.js";
import { flagsFor, type HttpPlugin } from "./settings.js";
import type { Client, HttpOptions } from "./types.js";

/** Adds `--api-url`, `--timeout` and `--trace` to a tool, and sets up the `api` service. */
export function http(options: HttpOptions = {}): Plugin {
  const plugin: HttpPlugin = {
    name: "http",
    httpOptions: options,
    globalFlags: flagsFor(options),
    supportsMeta: true,
    server: baseUrlOf,
    // The timeout and the trace do not change what a plan does.
    planScope: baseUrlOf,
    fetch: async (context, url, init) => (await import("./fetch.js")).fetchFor(context, url, init),
  };
  return plugin;
}

/** The client for the tool's API: `const client = await use(api)`. The tool needs `http()` among its plugins. */
export const api: Service<Promise<Client>> = defineService(async (context) =>
  (await import("./client.js")).createClient(context),
);
