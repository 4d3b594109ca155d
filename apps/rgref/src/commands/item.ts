import { type BaseContext, defineCommand, resolveName } from "@rungrad/core";
import { table } from "@rungrad/output";
import { inputSchema, resultSchema } from "../lazy-schemas.js";
import { allItems, items, placeOf } from "../services.js";
import { exportItems } from "./item-export.js";
import { watch } from "./item-watch.js";

const nameOrId = {
  name: "name-or-id",
  description: "The item's name or id",
  complete: async (context: BaseContext) => (await allItems(context)).map(({ name }) => name),
} as const;

const lookupErrors = { not_found: "No item has that name or id", ambiguous: "Several items have that name" };

async function find(context: BaseContext, query: string) {
  return resolveName(await allItems(context), query, { hint: 'Run "rgref item list" to see them all.' });
}

const list = defineCommand({
  name: "list",
  aliases: ["ls"],
  summary: "List items",
  output: "items",
  flags: {
    limit: {
      type: "integer",
      config: "limit",
      schema: inputSchema("limit"),
      description: "Show at most this many",
    },
  },
  examples: [
    "rgref item list",
    "rgref item list --limit 2 --json",
    "rgref item list --jsonl",
    "rgref item list --jq '.[].name'",
  ],
  related: ["item get", "item create"],
  extensions: { "example.com/rgref": { owner: "inventory", stability: "stable" } },
  result: resultSchema("items"),
  run: async ({ flags, use }) => (await use(items)).list(flags.limit),
  render: (rows, view) =>
    table(rows, view, [
      { header: "ID", value: ({ id }) => id, style: "cyan" },
      "name",
      { header: "CREATED", value: ({ createdAt }) => createdAt.slice(0, 10), style: "dim" },
    ]),
});

const get = defineCommand({
  name: "get",
  summary: "Show one item",
  args: [nameOrId],
  examples: ["rgref item get alpha"],
  related: ["item list"],
  errors: lookupErrors,
  result: resultSchema("item"),
  run: (context) => find(context, context.args["name-or-id"]),
});

const create = defineCommand({
  name: "create",
  summary: "Create an item",
  args: [{ name: "name", description: "The new item's name", schema: inputSchema("name") }],
  examples: ["rgref item create gamma", "rgref item create gamma --dry-run"],
  related: ["item list", "item delete"],
  result: resultSchema("item"),
  plan: (context) => ({ create: { name: context.args.name }, in: placeOf(context) }),
  apply: async (plan, { use }) => (await use(items)).create(plan.create.name),
  renderPlan: (plan) => `Would create ${plan.create.name}`,
  render: ({ name, id }) => `Created ${name} (${id})`,
});

const remove = defineCommand({
  name: "delete",
  summary: "Delete an item",
  destructive: true,
  args: [nameOrId],
  examples: ["rgref item delete alpha --dry-run", "rgref item delete alpha --confirm"],
  related: ["item list"],
  errors: lookupErrors,
  result: resultSchema("item"),
  plan: async (context) => ({ delete: await find(context, context.args["name-or-id"]), in: placeOf(context) }),
  apply: async (plan, { use }) => (await use(items)).delete(plan.delete.id),
  renderPlan: ({ delete: { name, id } }) => `Would delete ${name} (${id})`,
  render: ({ name, id }) => `Deleted ${name} (${id})`,
});

export const itemCommands = [list, get, create, remove, watch, exportItems];
