import { jsonOutput, UsageError } from "@rungrad/envelope";
import { textsOf } from "../model/given.js";
import { fullName } from "../model/route.js";
import { usageLine } from "../model/usage-line.js";
import type { RoutedRun } from "../pipeline/run.js";
import { searchCommands } from "../usage/search/commands.js";
import type { Listing } from "./listing.js";
import { namedRoute } from "./named-route.js";

/** `describe --search` and `help --search`. */
export async function searchListing(run: RoutedRun): Promise<Listing> {
  const command = run.route.command.name;
  const query = textsOf(run.given.flags.get("search")).join(" ");
  if (query.trim() === "") {
    throw new UsageError("--search has no words.", `Say what you want to do: ${fullName(run.route)} --search WORDS`);
  }
  const from = await namedRoute(run);
  const commands = (await searchCommands(from, query)).map((place) => ({
    name: place.path.join(" "),
    summary: place.command.summary,
    usage: usageLine(place),
  }));
  const data = async () => ({ commands });
  if (command === "describe") return { command, data, text: async () => jsonOutput({ commands }), isDocument: true };

  async function text(): Promise<string> {
    const { layOut } = await import("./help/layout.js");
    const advice =
      commands.length > 0
        ? `Run "${run.cli.name} <command> --help" for more about a command.`
        : `No command matches. Run "${fullName(from)} --help" to list them.`;
    const rows = commands.map(({ name, summary }): [string, string] => [name || run.cli.name, summary]);
    return layOut([{ title: "Commands", rows }, { prose: advice }], run.host.terminal?.("stdout")?.columns);
  }
  return { command, data, text };
}
