import { childrenAt, fullName, type Route } from "../model/route.js";
import { suggest } from "./suggestion.js";

const MAX_GUESSES = 3;

/** What an unknown command may have meant: a name that is spelled much like it, or else what search finds. */
export async function commandHint(
  { word, following = [] }: { word: string; following?: readonly string[] },
  route: Route,
  listHint: string,
): Promise<string> {
  const visible = (await childrenAt(route)).filter(({ hidden }) => !hidden);
  const names = visible.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  const meant = suggest(word, names);
  // Among many commands that start with "remove-", the first is no better a guess than the others.
  const isAmbiguous = names.filter((name) => name.startsWith(`${word}-`)).length > 1;
  if (meant && !isAmbiguous) return `Did you mean "${fullName(route)} ${meant}"?`;

  const end = following.findIndex((next) => !/^\p{L}[\p{L}-]*$/u.test(next));
  const query = [word, ...following.slice(0, end < 0 ? undefined : end).slice(0, 3)].join(" ");
  const { searchCommands } = await import("./search/commands.js");
  // A group that fails to load is no reason to hide the caller's own mistake.
  const found = await searchCommands(route, query, MAX_GUESSES).catch(() => []);
  const guesses = found.map((place) => `"${fullName(place)}"`);
  return guesses.length > 0 ? `Did you mean ${guesses.join(" or ")}? ${listHint}` : listHint;
}
