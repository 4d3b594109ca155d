import { type JsonValue, jsonOutput } from "@rungrad/envelope";
import type { CommandEntry, Description } from "@rungrad/manifest";
import { isRunnable } from "../model/command.js";
import { resultSchemaOf } from "../model/json-schema.js";
import { type Place, rootOf } from "../model/route.js";
import { isVisible, walk } from "../model/walk.js";
import type { RoutedRun } from "../pipeline/run.js";
import { commandEntry, globalEntries } from "./entry.js";
import type { Listing } from "./listing.js";
import { namedRoute } from "./named-route.js";

export async function describeListing(run: RoutedRun): Promise<Listing> {
  const description = await describe(await namedRoute(run));
  const text = async () => jsonOutput(description, 2);
  return { command: "describe", data: async () => description as JsonValue, text, isDocument: true };
}

/** What `describe` prints for a command and all below it. It checks every definition on the way. */
export async function describe(from: Place): Promise<Description> {
  const { cli, contract, root } = from.tree;
  const places = await walk(from);
  if (places.some(({ command }) => command.extensions !== undefined)) {
    (await import("./extension-check.js")).checkExtensionsOf(places);
  }
  const commands: CommandEntry[] = [];
  for (const place of places) {
    const isListed = isVisible(place, from) && (place.path.length > 0 || isRunnable(place.command));
    if (isListed) commands.push(await fullEntry(place));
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
