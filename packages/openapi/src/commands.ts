import type { Command } from "@rungrad/core";
import { apiCommand } from "./api-command.js";
import { jsonSchemaCheck } from "./json-flag.js";
import type { Api, Declaration, Operation } from "./operation.js";

/** Loads a generated module, which is a list of JSON texts. */
type Loader = () => Promise<{ default: readonly string[] }>;

/** A few commands of a group: the loader of their operations, and what the group's help shows of each. */
type Batch = [operations: Loader, heads: Pick<Declaration, "name" | "summary" | "deprecated" | "hidden">[]];

/** A group, and the loaders of its commands and of their results' schemas. */
export type LazyGroup = [
  group: { name: string; summary: string; hidden?: boolean },
  batches: () => Promise<{ default: readonly Batch[] }>,
  results: Loader,
];

const handlers = () => import("./handlers.js");

/** Turns what `rungrad openapi` wrote into commands. The generated `index.js` calls it. */
export function commandsOf(api: Api, groups: readonly LazyGroup[], outlines: Loader): Command[] {
  // Search asks every group at once, and each `import()` has its price.
  let texts: ReturnType<Loader> | undefined;
  const commands = groups.map(([group, batches, results], index) => {
    let loaded: Promise<Command[]> | undefined;
    const load = async () => (await batches()).default.flatMap((batch) => standInsFor(api, batch, results));
    async function outline() {
      texts ??= outlines();
      return JSON.parse((await texts).default[index] ?? "[]");
    }
    // A test suite makes many runs in one process.
    return { ...group, commands: () => (loaded ??= load()), outline };
  });
  return [...commands, apiCommand(api)];
}

/** A run parses one operation, however many its group has. */
function standInsFor(api: Api, [operations, heads]: Batch, results: Loader): Command[] {
  return heads.map((head, index) => ({
    ...head,
    load: async () => commandOf(api, JSON.parse((await operations()).default[index] as string), results),
  }));
}

function commandOf(api: Api, operation: Operation, results: Loader): Command {
  const { id, method, url, effect, answer, paging, result } = operation;
  const command: Command = operation.command;
  const inputs = operation.inputs.map(({ input, in: place, name, schema }) => {
    const flag = schema && place !== "path" && operation.command.flags[input];
    if (flag) flag.schema = jsonSchemaCheck(schema, flag);
    return { input, in: place, name };
  });
  command.extensions = { "openapis.org/operation": { id, method, url, inputs } };
  command.output = paging ? "items" : answer === "raw" ? "raw" : undefined;
  if (result !== undefined) command.result = async () => JSON.parse((await results()).default[result] ?? "{}");
  if (answer === "list") {
    command.render = async (rows, view) => (await import("./list.js")).renderList(rows, view, operation.columns);
  }

  if (effect === "read") command.run = async (context) => (await handlers()).read(api, operation, context);
  else {
    command.destructive = effect === "destructive";
    command.plan = async (context) => (await handlers()).plan(api, operation, context);
    command.apply = async (plan, context) => (await handlers()).apply(plan, context);
  }
  return command;
}
