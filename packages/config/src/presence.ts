import { type FileRole, fileError, systemError } from "./file-error.js";

/** Unlike `existsSync`, this says no only when nothing is there. It throws for a broken link or a closed folder. */
export function isPresent(path: string, role: FileRole): boolean {
  const { existsSync } = process.getBuiltinModule("node:fs");
  const { dirname } = process.getBuiltinModule("node:path");
  for (let nearest = path; ; nearest = dirname(nearest)) {
    if (existsSync(nearest)) return nearest === path;
    if (entryAt(nearest, role)?.isSymbolicLink()) {
      const reason = nearest === path ? "is a link" : `is behind the link "${nearest}"`;
      throw fileError(path, role, `${reason} that leads to nothing readable`, "Repair the link, or remove it.");
    }
    if (dirname(nearest) === nearest) return false;
  }
}

/** What stands at a path, without following a link there. */
export function entryAt(path: string, role: FileRole): import("node:fs").Stats | undefined {
  try {
    return process.getBuiltinModule("node:fs").lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    // `HOME=/dev/null` is a common way to say that there are no files.
    if ((error as NodeJS.ErrnoException).code === "ENOTDIR") return undefined;
    throw systemError(path, role, error);
  }
}

/** The names in a folder, in order. A folder that is not there has none. */
export function namesIn(folder: string, role: FileRole): string[] {
  try {
    return process.getBuiltinModule("node:fs").readdirSync(folder).sort();
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return [];
    throw systemError(folder, { ...role, label: `folder of the ${role.label}` }, error);
  }
}
