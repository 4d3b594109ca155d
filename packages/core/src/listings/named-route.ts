import { findRoute } from "../argv/routing.js";
import { textsOf } from "../model/given.js";
import type { Route } from "../model/route.js";
import type { RoutedRun } from "../pipeline/run.js";
import { throwUsageError } from "../usage/problem.js";

/** The command that `help` or `describe` is asked about. */
export async function namedRoute({ route: { tree }, given }: RoutedRun): Promise<Route> {
  // `describe "item list"` is natural for a program, since that is the entry's name.
  const names = textsOf(given.args.get("command")).flatMap((word) => word.split(" ").filter(Boolean));
  const { route, words } = await findRoute(tree, names);
  const word = names[words.length];
  const following = names.slice(words.length + 1);
  return word === undefined ? route : throwUsageError({ kind: "unknown-command", word, following }, route);
}
