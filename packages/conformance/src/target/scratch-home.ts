import { mkdir, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";

/** Windows programs need the last three to start, and to start others. */
const PASSED_ON = ["PATH", "TMPDIR", "TMP", "TEMP", "SystemRoot", "ComSpec", "PATHEXT"];

/** An empty home, and an environment that knows of no other. */
export interface ScratchHome {
  path: string;
  env: NodeJS.ProcessEnv;
  /** The files that have appeared in it. */
  files(): Promise<string[]>;
}

export async function inScratchHome<T>(work: (home: ScratchHome) => Promise<T>): Promise<T> {
  const path = await mkdtemp(join(tmpdir(), "rungrad-score-"));
  try {
    const config = join(path, ".config");
    await mkdir(config);
    const passed = Object.fromEntries(PASSED_ON.map((name) => [name, process.env[name]]));
    const windows = process.platform === "win32" && { USERPROFILE: path, APPDATA: config, LOCALAPPDATA: config };
    const files = async () =>
      (await readdir(path, { recursive: true, withFileTypes: true }))
        .filter((entry) => !entry.isDirectory())
        .map((entry) => relative(path, join(entry.parentPath, entry.name)));
    return await work({ path, env: { ...passed, ...windows, HOME: path, XDG_CONFIG_HOME: config }, files });
  } finally {
    // On Windows a process that was just ended may still hold its folder.
    await rm(path, { recursive: true, force: true, maxRetries: 5 });
  }
}
