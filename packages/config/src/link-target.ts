/** The path that a write to `path` reaches once every symbolic link is followed, even if nothing is there yet. */
export function followLinks(path: string): string {
  const { lstatSync, readlinkSync, realpathSync } = process.getBuiltinModule("node:fs");
  const { basename, dirname, isAbsolute, join, sep } = process.getBuiltinModule("node:path");
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || dirname(path) === path) throw error;
  }
  const folder = followLinks(dirname(path));
  const entry = join(folder, basename(path));
  if (!lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink()) return entry;
  const target = readlinkSync(entry);
  // `join` would cancel a `..` against the name before it, which may be a link too.
  return followLinks(isAbsolute(target) ? target : folder + sep + target);
}
