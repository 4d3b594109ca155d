import type { Description, FlagEntry } from "../schema/description.js";
import type { Manifest } from "../schema/manifest.js";
import { type Surface, toSurface } from "../surface.js";
import { compareCommand } from "./command.js";
import type { ChangeKind, Finding } from "./findings.js";
import { compareFlag } from "./inputs.js";

export type { ChangeKind };

/** One difference between two versions of a tool. */
export interface Change {
  kind: ChangeKind;
  /** The command's path. It is empty for the tool itself and its global flags. */
  command: string;
  message: string;
}

/** All differences, the gravest first, and the semver bump that they call for. */
export interface SurfaceDiff {
  bump: "major" | "minor" | "patch" | "none";
  changes: Change[];
}

const BUMPS = { breaking: "major", additive: "minor", cosmetic: "patch" } as const;

/** Compares two versions of a tool, each given as a manifest or a `describe` document. */
export function diffSurfaces(older: Manifest | Description, newer: Manifest | Description): SurfaceDiff {
  const byKind: Record<ChangeKind, Change[]> = { breaking: [], additive: [], cosmetic: [] };
  for (const [command, findings] of compareTools(toSurface(older), toSurface(newer))) {
    for (const [kind, message] of findings) byKind[kind].push({ kind, command, message });
  }
  const changes = Object.values(byKind).flat();
  return { bump: changes[0] ? BUMPS[changes[0].kind] : "none", changes };
}

const byName = <T extends { name: string }>(items: readonly T[]) => new Map(items.map((item) => [item.name, item]));
const namesIn = (a: Map<string, unknown>, b: Map<string, unknown>) => new Set([...a.keys(), ...b.keys()]);

function* compareTools(before: Surface, after: Surface): Generator<[command: string, Iterable<Finding>]> {
  const detailed = before.source === "describe" && after.source === "describe";
  if (before.name !== after.name)
    yield ["", [["breaking", `the tool was renamed from ${before.name} to ${after.name}`]]];
  if (detailed && before.contract?.name !== after.contract?.name) yield ["", [["breaking", "the contract changed"]]];

  const [oldGlobals, newGlobals] = [byName(before.globalFlags), byName(after.globalFlags)];
  for (const name of namesIn(oldGlobals, newGlobals)) {
    if (!newGlobals.has(name) && isOnEveryCommand(name, after)) continue;
    yield ["", compareFlag(oldGlobals.get(name), newGlobals.get(name), detailed)];
  }

  const [olds, news] = [byName(before.commands), byName(after.commands)];
  for (const name of namesIn(olds, news)) {
    const [was, is] = [olds.get(name), news.get(name)];
    if (!was || !is) {
      yield [name, [was ? ["breaking", "the command was removed"] : ["additive", "the command was added"]]];
      continue;
    }
    yield [name, compareCommand(was, is, detailed)];
    // A flag that moves between a command and the global flags is still there for the command's callers.
    const [oldFlags, newFlags] = [byName(was.flags), byName(is.flags)];
    for (const flag of namesIn(oldFlags, newFlags)) {
      const oldFlag = oldFlags.get(flag) ?? oldGlobals.get(flag);
      yield [name, compareFlag(oldFlag, newFlags.get(flag) ?? newGlobals.get(flag), detailed)];
    }
  }
}

function isOnEveryCommand(name: FlagEntry["name"], { commands }: Surface): boolean {
  const runnable = commands.filter(({ group }) => !group);
  return runnable.length > 0 && runnable.every(({ flags }) => flags.some((flag) => flag.name === name));
}
