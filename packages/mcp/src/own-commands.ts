import type { BaseContext } from "@rungrad/core";
import {
  definitionError,
  effectsOf,
  type Given,
  isMcpTool,
  isRunnable,
  type Place,
  type RoutedRun,
  resultSchemaOf,
  rootOf,
  routeTo,
  runOf,
  searchableOf,
  walk,
} from "@rungrad/core/host";
import { toEnvelope } from "@rungrad/envelope";
import { inputsOf } from "./inputs.js";
import type { ServedCommand, ServedTool } from "./served.js";
import { toolName } from "./tool-name.js";

/** The visible commands of the tool that is running, with the global flags that it was started with. */
export async function ownTool(context: BaseContext): Promise<ServedTool> {
  const run = runOf(context);
  const { tree } = run.route;
  const places = (await walk(rootOf(tree))).filter((place) => isRunnable(place.command) && isMcpTool(place));
  checkNames(places);
  const displayFlags = tree.plugins.flatMap((plugin) => plugin.displayFlags ?? []);
  const serverFlags = sharedFlags(run, displayFlags);
  const { name, version, about } = tree.cli;
  return { name, version, about, commands: places.map((place) => ownCommand(place, serverFlags, displayFlags)) };
}

function checkNames(places: readonly Place[]): void {
  const owners = new Map<string, string>();
  for (const { tree, path } of places) {
    const name = toolName(path.length > 0 ? path : [tree.cli.name]);
    const rival = owners.get(name);
    if (rival !== undefined) throw definitionError(tree.cli, path, `its MCP name ${name} is also that of "${rival}"`);
    owners.set(name, path.join(" "));
  }
}

/** The global flags that the server was started with, but for those that only change how a result is shown. */
function sharedFlags({ route, given }: RoutedRun, displayFlags: readonly string[]): Given["flags"] {
  return new Map([...given.flags].filter(([name]) => route.tree.globalFlags.has(name) && !displayFlags.includes(name)));
}

function ownCommand(place: Place, serverFlags: Given["flags"], displayFlags: readonly string[]): ServedCommand {
  const route = routeTo(place);
  const { tree, path, command, lineage } = place;
  const { mutates, destructive, supportsDryRun } = effectsOf(command);
  return {
    ...searchableOf(place),
    path,
    // A command that has subcommands is a tool itself, and allowing it must not allow them.
    groups: lineage.flatMap((above, depth) => (isRunnable(above) || depth === 0 ? [] : [path.slice(0, depth)])),
    effect: destructive ? "destroys" : mutates ? "changes" : "reads",
    supportsDryRun,
    inputs: inputsOf({ ...command, flags: route.flags, globalFlags: tree.globalFlags, displayFlags }),
    isRaw: command.output === "raw",
    resultSchema: () => resultSchemaOf(route),
    async call(server, call) {
      function read() {
        const { given, stdin } = call.read();
        return { given: { ...given, flags: new Map([...serverFlags, ...given.flags]) }, stdin };
      }
      return toEnvelope(await server.call({ route, ...call, read }));
    },
  };
}
