import { type BaseContext, UsageError } from "@rungrad/core";
import { type FileRole, fileError } from "../file-error.js";
import { isPresent, namesIn } from "../presence.js";
import { findUserFolder } from "../user-folder.js";

/** The config file of a run. */
export interface FoundFile {
  /** The file to read, or where it would be if it existed. */
  path: string | undefined;
  exists: boolean;
}

export const CONFIG_FILE: FileRole = { label: "config file" };

const USUAL_NAME = "config.yaml";
const NAMES = [USUAL_NAME, "config.yml", "config.json"];

/** Other capitals, another format, no extension, or the second extension that an editor adds. Backups do not match. */
const NEAR_MISS = /^\.?config(\.(ya?ml|json[c5]?|toml|ini|conf|cfg|txt))*\s*$/i;

/** Finds the file in the user's config folder. It throws rather than pass over what was meant to be that file. */
export function findOwnFile(context: BaseContext): FoundFile {
  const { statSync } = process.getBuiltinModule("node:fs");
  const { join } = process.getBuiltinModule("node:path");
  const folder = findUserFolder("config", context);
  if (folder === undefined) return { path: undefined, exists: false };

  const paths = NAMES.map((name) => join(folder, name)).filter((path) => isPresent(path, CONFIG_FILE));
  if (paths.length > 1) {
    throw new UsageError(`There is more than one config file: "${paths.join('" and "')}".`, {
      hint: "Keep one of them, and move the rest away.",
    });
  }
  if (paths[0]) return { path: paths[0], exists: true };

  const path = join(folder, USUAL_NAME);
  const others = namesIn(folder, CONFIG_FILE).filter((name) => NEAR_MISS.test(name));
  const suspects = [folder, ...others.map((name) => join(folder, name))];
  const meant = suspects.find((suspect) => isPresent(suspect, CONFIG_FILE) && statSync(suspect).isFile());
  if (meant === undefined) return { path, exists: false };
  const hint = `Put the settings, as YAML or JSON, in "${path}", or move the file away.`;
  throw fileError(meant, { label: "file" }, "looks like a config file, but none is read by that name", hint);
}
