import { skillOf, toSurface } from "@rungrad/manifest/agents";
import { rootOf } from "../model/route.js";
import type { RoutedRun } from "../pipeline/run.js";
import { describe } from "./description.js";
import { commandEntry } from "./entry.js";
import type { Listing } from "./listing.js";

/** The tool's `SKILL.md`. It says nothing of results, so their schemas do not load. */
export async function skillListing({ route: { tree } }: RoutedRun): Promise<Listing> {
  const skill = skillOf(toSurface(await describe(rootOf(tree), commandEntry)));
  return { command: "skill", data: async () => ({ ...skill }), text: async () => skill.content };
}
