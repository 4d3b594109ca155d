import { type BaseContext, CliError, expandHome } from "@rungrad/core";

const FOLDERS = {
  config: { xdg: "XDG_CONFIG_HOME", windows: "APPDATA", inHome: "~/.config" },
  data: { xdg: "XDG_DATA_HOME", windows: "LOCALAPPDATA", inHome: "~/.local/share" },
};

/** The variables that say where the user's folders are. */
export const FOLDER_VARIABLES = ["HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "APPDATA", "LOCALAPPDATA"];

type Kind = keyof typeof FOLDERS;
type FolderContext = Pick<BaseContext, "env" | "cli">;

/** The tool's own folder among the user's config or data. It goes by the run's environment, which tests can set. */
export function userFolder(kind: Kind, context: FolderContext): string {
  const folder = findUserFolder(kind, context);
  if (folder) return folder;
  const hint = `Set HOME or ${FOLDERS[kind].xdg}.`;
  throw new CliError(`There is no home folder to keep ${kind} in.`, { code: "no_home", hint });
}

export function findUserFolder(kind: Kind, context: FolderContext): string | undefined {
  const { env } = context;
  const { isAbsolute, join } = process.getBuiltinModule("node:path");
  const { xdg, windows, inHome } = FOLDERS[kind];
  const bases = [env[xdg], process.platform === "win32" && env[windows], inHome];
  // The XDG rules say to ignore a relative path.
  const base = bases.map((path) => expandHome(path || "", env)).find(isAbsolute);
  return base && join(base, context.cli.name);
}
