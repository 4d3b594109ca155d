import { formatOutcome, type Reply, succeed } from "@rungrad/envelope";
import { namedRoute } from "../routing/named-route.js";
import type { Route } from "../routing/route.js";
import type { Session } from "../run/host.js";
import { layOut } from "./layout.js";
import { helpSections } from "./sections.js";

export async function helpCommandReply(session: Session): Promise<Reply> {
  return helpReply(session, await namedRoute(session));
}

/** One command's help: as text, or under `--json` as its entry from `describe`. */
export async function helpReply({ tool, json, host }: Session, route: Route): Promise<Reply> {
  const { contract } = tool;
  if (!json) {
    const text = await layOut(await helpSections(tool, route), host.terminal?.("stdout")?.columns);
    return formatOutcome(succeed("help", null), { json, contract, text });
  }
  const { describeCli, fullEntry } = await import("../builtins/description.js");
  const result = route.path.length > 0 || tool.cli.command ? await fullEntry(tool, route) : await describeCli(tool);
  return formatOutcome(succeed(route.path.join(" ") || "help", result), { json, contract });
}
