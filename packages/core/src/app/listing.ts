import { jsonOutput, type Outcome, UsageError } from "@rungrad/envelope";
import { validate } from "../input/validate.js";
import type { Listing } from "../listings/listing.js";
import { type Command, isRunnable } from "../model/command.js";
import { openPresenters, selectorsOf } from "../output/presenters.js";
import { showResult } from "../output/result.js";
import { cleanUp } from "../pipeline/clean-up.js";
import type { RoutedRun } from "../pipeline/run.js";
import { throwUsageError } from "../usage/problem.js";
import { failureOf } from "./failure.js";

/** Each listing's code loads only when it is asked for. */
const LISTINGS: Record<NonNullable<Command["builtin"]>, (run: RoutedRun) => Promise<Listing>> = {
  help: async (run) => (await import("../listings/help.js")).helpListing(run),
  describe: async (run) => (await import("../listings/description.js")).describeListing(run),
  manifest: async (run) => (await import("../listings/manifest.js")).manifestListing(run),
  complete: async (run) => (await import("../listings/completion/answer.js")).completionListing(run),
  completion: async (run) => (await import("../listings/completion/scripts.js")).scriptListing(run),
  skill: async (run) => (await import("../listings/skill.js")).skillListing(run),
  version: async ({ cli: { name, version, versionFlag } }) => ({
    command: "version",
    data: async () => ({ name, version }),
    text: async () => versionFlag?.text ?? `${name} ${version}`,
  }),
};

/** The outcome where no author's handler is to run: help, a built-in command, or a group by itself. */
export async function showListing(run: RoutedRun): Promise<Outcome> {
  const { route, given, format } = run;
  const wantsHelp = given.flags.has("help");
  if (!wantsHelp && !isRunnable(route.command)) {
    if (format !== "text") return throwUsageError({ kind: "missing-command" }, route);
    // A group by itself shows its help too, but as a usage error.
    return { ...failureOf(run, new UsageError("")), text: await (await LISTINGS.help(run)).text() };
  }

  if (!wantsHelp) await validate(run, { flags: new Map(), args: route.command.args });
  const isSearch = !wantsHelp && route.command.flags?.search && given.flags.has("search");
  const listing = await (isSearch
    ? (await import("../listings/search.js")).searchListing(run)
    : LISTINGS[(!wantsHelp && route.command.builtin) || "help"](run));
  try {
    // Someone who adds --help to a command line wants to read the help, whatever else is on the line.
    if (!wantsHelp || format !== "text") await openSelections(run, listing);
    return await outcomeOf(run, listing);
  } finally {
    await cleanUp(run);
  }
}

/** A listing reads no config, so a plugin is asked only if one of its flags was given. */
async function openSelections(run: RoutedRun, { isDocument }: Listing): Promise<void> {
  const { tree } = run.route;
  const declared = tree.plugins.flatMap(({ present, globalFlags = {} }) => (present ? Object.keys(globalFlags) : []));
  if (!declared.some((name) => run.given.flags.has(name))) return;
  const flags = new Map([...tree.globalFlags].filter(([name]) => declared.includes(name) || name === "json"));
  run.input = await validate(run, { flags, partial: true });
  await openPresenters(run, isDocument ? "document" : "value");
}

async function outcomeOf(run: RoutedRun, { command, data, text, isDocument }: Listing): Promise<Outcome> {
  if (selectorsOf(run).length > 0) {
    const shown = await showResult(run, await data());
    if (isDocument) run.document = shown.text ?? jsonOutput(shown.result, 2);
    return { ok: true, command, ...shown };
  }
  if (isDocument) run.document = await text();
  else if (run.format === "text") return { ok: true, command, result: null, text: await text() };
  return { ok: true, command, result: isDocument ? null : await data() };
}
