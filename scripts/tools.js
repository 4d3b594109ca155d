import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

export const root = join(import.meta.dirname, "..");

const env = {
  ...process.env,
  PATH: [join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
  // Under `npm install --global`, npx would inherit these and put pnpm where it cannot find it.
  npm_config_global: undefined,
  npm_config_location: undefined,
};

/**
 * Runs one of the workspace's tools from its root, and ends this process if the tool fails.
 * @param {string} tool
 * @param {string[]} args
 * @param {"inherit" | "ignore" | 2} stdout
 */
export function runTool(tool, args, stdout = 2) {
  /** @type {import("node:child_process").SpawnSyncOptions} */
  const options = { cwd: root, env, stdio: ["ignore", stdout, "inherit"] };
  // On Windows these tools are .cmd files, which only a shell can start.
  const { status, error } =
    process.platform === "win32"
      ? spawnSync([tool, ...args.map((arg) => `"${arg}"`)].join(" "), { ...options, shell: true })
      : spawnSync(tool, args, options);
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs the workspace with the pinned pnpm, which a new machine does not have. */
export function install() {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const flags = ["--frozen-lockfile", "--ignore-scripts", "--prod=false", "--config.confirmModulesPurge=false"];
  runTool("npx", ["-y", packageManager, "install", ...flags]);
}
