import { type JsonValue, jsonOutput } from "@rungrad/envelope";
import type { CommandEntry, Description } from "@rungrad/manifest";
import { isRunnable } from "../model/command.js";
import type { MaybePromise } from "../model/input.js";
import { resultSchemaOf } from "../model/json-schema.js";
import { type Place, rootOf } from "../model/route.js";
import { isVisible, walk } from "../model/walk.js";
import type { RoutedRun } from "../pipeline/run.js";
import { commandEntry, globalEntries } from "./entry.js";
import type { Listing } from "./listing.js";
import { namedRoute } from "./named-route.js";

export async function describeListing(run: RoutedRun): Promise<Listing> {
  const from = await namedRoute(run);
  const isBrief = run.route.command.flags?.brief && run.given.flags.has("brief");
  const data = isBrief ? { commands: await (await import("./brief.js")).brief(from) } : await wholeDocument(from);
  // Indentation would nearly double what an agent pays to read a brief listing.
  const text = async () => jsonOutput(data, isBrief ? undefined : 2);
  return { command: "describe", data: async () => data as JsonValue, text, isDocument: true };
}

async function wholeDocument(from: Place): Promise<Description> {
  const description = await describe(from);
  if (description.commands.filter(({ result }) => result).length < 2) return description;
  return (await import("@rungrad/manifest/emit")).shareSchemas(description);
}

/** A command and all below it as `describe` gives them, with no schema shared. It checks every definition on the way. */
export async function describe(
  from: Place,
  entryOf: (place: Place) => MaybePromise<CommandEntry> = fullEntry,
): Promise<Description> {
  const { cli, contract, root } = from.tree;
  const places = await walk(from);
  if (places.some(({ command }) => command.extensions !== undefined)) {
    (await import("./extension-check.js")).checkExtensionsOf(places);
  }
  const commands: CommandEntry[] = [];
  for (const place of places) {
    const isListed = isVisible(place, from) && (place.path.length > 0 || isRunnable(place.command));
    if (isListed) commands.push(await entryOf(place));
  }
  return {
    name: cli.name,
    version: cli.version,
    about: cli.about,
    epilogue: root.epilogue,
    contract: { name: contract.name, ...contract.terms },
    auth: cli.auth && { env: cli.auth.env },
    globalFlags: globalEntries(rootOf(from.tree)),
    commands,
  };
}

/** A command's entry in `describe`. */
export async function fullEntry(place: Place): Promise<CommandEntry> {
  const entry = commandEntry(place);
  if (place.command.result) entry.result = await resultSchemaOf(place);
  return entry;
}
