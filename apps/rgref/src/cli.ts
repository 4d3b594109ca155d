import { config, credentials } from "@rungrad/config";
import { defineCli, defineGroup } from "@rungrad/core";
import { mcp } from "@rungrad/mcp";
import { output } from "@rungrad/output";
import packageJson from "../package.json" with { type: "json" };
import { apiUrl } from "./api-url.js";
import { hello } from "./commands/hello.js";
import { whoami } from "./commands/whoami.js";
import { globalFlags } from "./global-flags.js";

const item = defineGroup({
  name: "item",
  summary: "Work with items",
  commands: async () => (await import("./commands/item.js")).itemCommands,
});

export const cli = defineCli({
  name: "rgref",
  version: packageJson.version,
  about: "The rungrad reference CLI",
  examples: ["rgref item list", "rgref item create gamma --dry-run"],
  auth: { env: "RGREF_TOKEN", server: apiUrl },
  globalFlags,
  plugins: [config({ keys: ["limit"] }), credentials(), output(), mcp()],
  commands: [hello, item, whoami],
});
