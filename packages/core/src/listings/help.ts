import type { JsonValue } from "@rungrad/envelope";
import { isRunnable } from "../model/command.js";
import type { Route } from "../model/route.js";
import type { RoutedRun } from "../pipeline/run.js";
import { layOut } from "./help/layout.js";
import { helpSections } from "./help/sections.js";
import type { Listing } from "./listing.js";
import { namedRoute } from "./named-route.js";

/** One command's help: as text, or as its entry from `describe`. A group lists its commands. */
export async function helpListing(run: RoutedRun): Promise<Listing> {
  const isAskedByName = run.route.command.builtin === "help" && !run.given.flags.has("help");
  const route = isAskedByName ? await namedRoute(run) : run.route;
  return {
    command: route.path.join(" ") || "help",
    text: () => helpPage(run, route),
    async data() {
      const entry = async () => (await import("./description.js")).fullEntry(route);
      if (isRunnable(route.command)) return (await entry()) as JsonValue;
      const commands = await (await import("./brief.js")).childLines(route);
      return { ...(route.path.length > 0 && (await entry())), commands } as JsonValue;
    },
  };
}

export async function helpPage(run: RoutedRun, route: Route = run.route): Promise<string> {
  return layOut(await helpSections(route), run.host.terminal?.("stdout")?.columns);
}
