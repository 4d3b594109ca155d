import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const benchFolder = join(import.meta.dirname, "..");

/** It is inside the app, so that programs written to it find rungrad and the peers in the same node_modules. */
export const workFolder = join(benchFolder, ".work");

export const RGREF = join(benchFolder, "../rgref/dist/rgref.cjs");
export const RUNGRAD = join(benchFolder, "node_modules/rungrad/bin/rungrad.cjs");

export function clearWorkFolder(): void {
  rmSync(workFolder, { recursive: true, force: true });
}

/** Writes a file and returns its path. */
export function write(name: string, text: string): string {
  const path = join(workFolder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}
