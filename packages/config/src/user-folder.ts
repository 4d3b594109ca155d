import { type BaseContext, CliError } from "@rungrad/core";

const FOLDERS = {
  config: { xdg: "XDG_CONFIG_HOME", windows: "APPDATA", inHome: ".config" },
  data: { xdg: "XDG_DATA_HOME", windows: "LOCALAPPDATA", inHome: ".local/share" },
};

type Kind = keyof typeof FOLDERS;
type Place = Pick<BaseContext, "env" | "session">;

/** The tool's own folder among the user's config or data. It goes by the run's environment, which tests can set. */
export function userFolder(kind: Kind, context: Place): string {
  const folder = findUserFolder(kind, context);
  if (folder) return folder;
  const hint = `Set HOME or ${FOLDERS[kind].xdg}.`;
  throw new CliError(`There is no home folder to keep ${kind} in.`, { code: "no_home", hint });
}

export function findUserFolder(kind: Kind, { env, session }: Place): string | undefined {
  const { isAbsolute, join } = process.getBuiltinModule("node:path");
  const { xdg, windows, inHome } = FOLDERS[kind];
  const home = env.HOME || env.USERPROFILE;
  const bases = [env[xdg], process.platform === "win32" && env[windows], home && join(home, inHome)];
  // The XDG rules say to ignore a relative path.
  const base = bases.find((path) => path && isAbsolute(path));
  return base ? join(base, session.tool.name) : undefined;
}
