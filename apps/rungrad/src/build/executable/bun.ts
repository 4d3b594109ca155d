import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { promisify, stripVTControlCharacters } from "node:util";
import { CliError } from "@rungrad/core";
import { foldersUpFrom } from "../packages.js";

export interface Bun {
  path: string;
  version: string;
}

/** What Bun is to compile. Paths start from the folder that it runs in. */
export interface Compilation {
  folder: string;
  /** The first is the one that the executable starts with. */
  entries: string[];
  assets: string[];
  outfile: string;
  target: string | undefined;
}

/** The first to fork a script that is inside the executable. */
const OLDEST = { major: 1, minor: 5 };

/** npm's package has this name on every system. Going there directly avoids the `.cmd` file that npm makes on Windows. */
const IN_PACKAGE = "node_modules/bun/bin/bun.exe";

const INSTALL = 'Install it with "npm install --save-dev bun@latest", or as https://bun.com/docs/installation says.';

const OPTIONS = [
  "--compile",
  "--bytecode",
  "--format=esm",
  "--splitting",
  "--entry-naming=[name].[ext]",
  // Most runs are over before machine code pays for itself. This has the engine wait 50 times as long to make any.
  "--compile-jit-policy=50",
  "--no-compile-autoload-dotenv",
  "--no-compile-autoload-bunfig",
  // Without this, a package that is loaded at run time has no `main` or `exports`.
  "--compile-autoload-package-json",
  // Bun would put in the value that it has at build time.
  "--define=process.env.NODE_ENV=process.env.NODE_ENV",
];

const run = promisify(execFile);

/** The first Bun that will do: one that the entry's project has installed, or else one on the PATH. */
export async function findBun(entry: string): Promise<Bun> {
  const searched = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const names = process.platform === "win32" ? ["bun.exe", IN_PACKAGE] : ["bun"];
  const paths = [
    ...foldersUpFrom(dirname(entry)).map((folder) => join(folder, IN_PACKAGE)),
    ...searched.flatMap((folder) => names.map((name) => resolve(folder, name))),
  ];
  const faults: string[] = [];
  for (const path of paths.filter((candidate) => existsSync(candidate))) {
    try {
      const version = (await run(path, ["--version"])).stdout.trim();
      if (isNewEnough(version)) return { path, version };
      faults.push(`${path} is version ${version}`);
    } catch (error) {
      faults.push(`${path} does not run: ${reasonOf(error as Error).replace(/\.$/, "")}`);
    }
  }
  const [fault = "none is installed"] = faults;
  const message = `--executable needs Bun ${OLDEST.major}.${OLDEST.minor} or later, and ${fault}.`;
  throw new CliError(message, { code: "bun_missing", hint: INSTALL });
}

function isNewEnough(version: string): boolean {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major > OLDEST.major || (major === OLDEST.major && minor >= OLDEST.minor);
}

export async function compile(bun: Bun, compilation: Compilation, signal: AbortSignal): Promise<void> {
  const { folder, entries, assets, outfile, target } = compilation;
  const argv = [
    ...["build", ...OPTIONS, `--outfile=${outfile}`],
    ...(target ? [`--target=bun-${target}`] : []),
    ...assets.map((name) => `--asset=./${name}`),
    ...entries.map((name) => `./${name}`),
  ];
  try {
    await run(bun.path, argv, { cwd: folder, signal, maxBuffer: Number.POSITIVE_INFINITY });
  } catch (error) {
    signal.throwIfAborted();
    const reason = reasonOf(error as Error);
    if (!target || !/download|network|tarball|extract/i.test(reason)) {
      throw new CliError(`Bun could not compile the CLI: ${reason}`, { code: "build_failed", cause: error });
    }
    const name = `@oven/bun-${target.replace("arm64", "aarch64")}@${bun.version}`;
    throw new CliError(`The runtime for ${target} could not be fetched: ${reason}`, {
      code: "target_unavailable",
      hint: `Bun downloads ${name} from npm, once. To use a mirror, set BUN_COMPILE_TARGET_TARBALL_URL to that package's tarball.`,
      cause: error,
    });
  }
}

function reasonOf({ stderr = "", message }: Error & { stderr?: string }): string {
  const lines = stripVTControlCharacters(stderr).split(/[\r\n]+/);
  const said = lines.filter((line) => !/^(Downloading|Decompressing)\b/.test(line)).join("\n");
  return said.trim() || message;
}
