/** Puts the home folder in place of a leading `~/`, which a shell leaves alone after `--flag=` and in quotes. */
export function expandHome(path: string, env: Readonly<Record<string, string | undefined>>): string {
  const home = env.HOME || env.USERPROFILE;
  const { join, sep } = process.getBuiltinModule("node:path");
  const startsAtHome = path === "~" || path.startsWith("~/") || path.startsWith(`~${sep}`);
  return home && startsAtHome ? join(home, path.slice(1)) : path;
}
