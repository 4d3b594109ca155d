import { statSync } from "node:fs";
import { resolve } from "node:path";
import which from "which";
import { TargetError } from "./target-error.js";

/** A program to run. */
export interface Target {
  /** What the caller called it. */
  name: string;
  file: string;
  /** The start of every command line: the file, after Node if it is JavaScript. */
  launcher: readonly [string, ...string[]];
  /** False for a file that is only data. */
  canRun: boolean;
}

/** Finds a file by its path, or else a program on `PATH`. */
export function findTarget(name: string): Target {
  const stats = statSync(name, { throwIfNoEntry: false });
  const file = stats && !stats.isDirectory() ? resolve(name) : name && which.sync(name, { nothrow: true });
  if (!file) {
    const message = stats ? `The target "${name}" is a folder.` : `There is no file or program "${name}".`;
    throw new TargetError("not_found", message, "Name an executable or a JavaScript file.");
  }
  const isScript = /\.[cm]?js$/.test(file);
  const canRun = isScript || (!/\.json$/i.test(file) && which.sync(file, { nothrow: true }) !== null);
  return { name, file, launcher: isScript ? [process.execPath, file] : [file], canRun };
}
