import type { Description } from "../schema/description.js";
import type { Manifest } from "../schema/manifest.js";
import { isManifest, toSurface } from "../surface.js";
import type { ChangeKind, Findings } from "./findings.js";
import { compareDescriptionTerms, compareTools } from "./tool.js";
import { compareRestOfDescriptions, compareRestOfManifests } from "./unknown-fields.js";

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
  for (const [command, findings] of compareDocuments(older, newer)) {
    for (const [kind, message] of findings) byKind[kind].push({ kind, command, message });
  }
  const changes = Object.values(byKind).flat();
  return { bump: changes[0] ? BUMPS[changes[0].kind] : "none", changes };
}

function* compareDocuments(older: Manifest | Description, newer: Manifest | Description): Generator<Findings> {
  yield* compareTools(toSurface(older), toSurface(newer));
  if (isManifest(older) && isManifest(newer)) yield* compareRestOfManifests(older, newer);
  if (isManifest(older) || isManifest(newer)) return;
  yield ["", compareDescriptionTerms(older, newer)];
  yield* compareRestOfDescriptions(older, newer);
}
