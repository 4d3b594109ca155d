import { type Command, isRunnable } from "../../model/command.js";
import { childrenAt, commandsOver, type Place, placeBelow } from "../../model/route.js";
import { isOffered, MAX_DEPTH } from "../../model/walk.js";
import { type Searchable, search } from "./ranking.js";

/** A command as search reads it. The keywords and aliases of its groups count as its own. */
export function searchableOf(place: Place): Searchable {
  const { summary, description } = place.command;
  const entry: Searchable = { name: place.path.join(" "), summary, description };
  for (const { keywords, aliases, deprecated } of commandsOver(place)) {
    if (keywords || aliases) entry.keywords = [entry.keywords ?? [], keywords ?? [], aliases ?? []].flat();
    if (deprecated) entry.deprecated = deprecated;
  }
  return entry;
}

/** The visible commands at or below a place that best fit a request. They are for showing, and may not be able to run. */
export async function searchCommands(from: Place, query: string, limit?: number): Promise<Place[]> {
  const places = await placesFrom(from);
  const entries = places.map(searchableOf);
  return search(entries, query, limit).map((entry) => places[entries.indexOf(entry)] as Place);
}

const noHandler = () => {};

/** Unlike a walk it checks no definition, and it loads no group that has an outline. */
async function placesFrom(place: Place): Promise<Place[]> {
  const { command, path } = place;
  const own = isRunnable(command) ? [place] : [];
  if (path.length > MAX_DEPTH) return own;
  const outline = await command.outline?.();
  const children: readonly Command[] = outline?.map((one) => ({ ...one, run: noHandler })) ?? (await childrenAt(place));
  const groups: Promise<Place[]>[] = [];
  for (const listed of children.filter(isOffered)) {
    const child = listed.load ? await place.tree.loadCommand(listed, [...path, listed.name]) : listed;
    if (child.commands) groups.push(placesFrom(placeBelow(place, child)));
    else own.push(placeBelow(place, child));
  }
  return own.concat(...(await Promise.all(groups)));
}
