import { config, credentials } from "@rungrad/config";
import { defineCli, defineGroup } from "@rungrad/core";
import { http } from "@rungrad/http";
import { mcp } from "@rungrad/mcp";
import { output } from "@rungrad/output";
import packageJson from "../package.json" with { type: "json" };
import { hello } from "./commands/hello.js";
import { userOf, whoami } from "./commands/whoami.js";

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
  auth: { env: "RGREF_TOKEN" },
  plugins: [config({ keys: ["limit"] }), credentials({ verify: userOf }), http(), output(), mcp()],
  commands: [hello, item, whoami],
});
