import type { Host } from "../model/host.js";

/** Puts the home folder in the place of a leading `~`, which a shell leaves alone after `=`, in quotes and in files. */
export function expandHome(path: string, env: Host["env"]): string {
  const home = env.HOME || env.USERPROFILE;
  const { join, sep } = process.getBuiltinModule("node:path");
  const startsAtHome = path === "~" || path.startsWith("~/") || path.startsWith(`~${sep}`);
  return home && startsAtHome ? join(home, path.slice(1)) : path;
}
