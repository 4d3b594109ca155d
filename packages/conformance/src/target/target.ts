import { statSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import which from "which";
import { isBatchFile, readShim } from "./batch-file.js";
import { TargetError } from "./target-error.js";

/** What Windows can start. Its own list has `.js` too, and means another interpreter by it. */
const PROGRAM_EXTENSIONS = ".com;.exe;.bat;.cmd";

/** A program to run. */
export interface Target {
  /** What the caller called it. */
  name: string;
  file: string;
  /** The start of every command line: the file, after Node if it is JavaScript, or what it starts if it is a shim. */
  launcher: readonly [string, ...string[]];
  /** What its shim puts in front of `NODE_PATH`. */
  nodePath?: string;
  /** False for a file that is only data. */
  canRun: boolean;
}

/** Finds a file by its path, or else a program on `PATH`. */
export function findTarget(name: string): Target {
  const stats = statSync(name, { throwIfNoEntry: false });
  const file = stats && !stats.isDirectory() ? windowsTwin(resolve(name)) : name && findProgram(name);
  if (!file) {
    const message = stats ? `The target "${name}" is a folder.` : `There is no file or program "${name}".`;
    throw new TargetError("not_found", message, "Name an executable or a JavaScript file.");
  }
  if (/\.[cm]?js$/.test(file)) return { name, file, launcher: [process.execPath, file], canRun: true };
  if (isBatchFile(file)) return { name, file, ...launchOf(file), canRun: true };
  return { name, file, launcher: [file], canRun: !/\.json$/i.test(file) && findProgram(file) !== undefined };
}

function findProgram(name: string): string | undefined {
  const file = which.sync(name, { nothrow: true, pathExt: PROGRAM_EXTENSIONS });
  return file ? resolve(file) : undefined;
}

/** Beside each `tool.cmd`, npm writes a `tool` and a `tool.ps1` for other shells. */
function windowsTwin(file: string): string {
  return (process.platform === "win32" && findProgram(file.replace(/\.ps1$/i, ""))) || file;
}

/** Skips a batch file that only starts another program, so that cmd.exe never sees the arguments. */
function launchOf(file: string, skipped: readonly string[] = []): Pick<Target, "launcher" | "nodePath"> {
  const shim = isBatchFile(file) && !skipped.includes(file) && readShim(file);
  if (!shim) return { launcher: [file] };
  const [name, ...leading] = shim.words;
  // Any other bare name may be one of cmd.exe's own commands.
  const program = name === "node" ? nodeFor(file) : isAbsolute(name) && findProgram(name);
  if (!program) return { launcher: [file] };
  const inner = launchOf(program, [...skipped, file]);
  return { launcher: [...inner.launcher, ...leading], nodePath: inner.nodePath ?? shim.nodePath };
}

function nodeFor(shim: string): string {
  return findProgram(join(dirname(shim), "node.exe")) ?? findProgram("node.exe") ?? process.execPath;
}
