import type { Session } from "../run/host.js";
import { refuse } from "../usage/problem.js";
import { type Route, route } from "./route.js";

/** The command that `help` or `describe` is asked about. */
export async function namedRoute({ tool, given }: Session): Promise<Route> {
  // `describe "item list"` is natural for a program, since that is the entry's name.
  const names = (given.args.get("command") ?? []).flatMap((word) => word.split(" ")).filter(Boolean);
  const found = await route(tool, names);
  const word = names[found.words.length];
  return word === undefined ? found : refuse({ kind: "unknown-command", word }, tool, found);
}
