import { readdirSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { DocsError } from "../docs-error.js";
import type { Placement, Site } from "./site.js";

const joined = (names: readonly string[]) => names.map((name) => `${name}/`).join("");

/** Works out where pages are in a site, from the base that was given and the folder that they go into. */
export function placementOf(site: Site, givenBase?: string, outFolder?: string): Placement {
  const onDisk = outFolder === undefined ? undefined : folderInSite(site, resolve(outFolder));
  const inUrls = onDisk?.map((name) => site.nameOfFolder?.(name) ?? name);
  const base = givenBase === undefined ? (inUrls ?? []) : readBase(givenBase);
  // What comes before the folder in the base is the site's own prefix, such as `docs/` or a repository's name.
  const route = [onDisk, inUrls].find((names) => names && `/${joined(base)}`.endsWith(`/${joined(names)}`)) ?? base;
  return { base: joined(base), route: joined(route), folder: joined(inUrls ?? base) };
}

function readBase(base: string): string[] {
  const names = base.split("/").filter(Boolean);
  if (base.startsWith("//") || names.some((name) => !/^[\p{L}\p{M}\p{N}_.~@+-]+$/u.test(name) || /^\.+$/.test(name))) {
    const hint = 'Give the part of the pages\' URLs after the host, such as "/reference/" or "reference".';
    throw new DocsError("usage", `The base ${JSON.stringify(base)} is not a plain path.`, hint);
  }
  return names;
}

/** The path of a folder below the content of the nearest site, if it is there. */
function folderInSite(site: Site, folder: string): string[] | undefined {
  let root = folder;
  while (!namesIn(root).some((name) => site.config.test(name))) {
    if (root === dirname(root)) return undefined;
    root = dirname(root);
  }
  const names = relative(join(root, site.content), folder).split(sep).filter(Boolean);
  return names[0] === ".." ? undefined : names;
}

/** A folder may not exist yet, and one further up may be closed to this user. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
