import type { Process } from "../ending.js";
import { guardBun } from "./bun/guards.js";
import { guardDeno } from "./deno/guards.js";

/** Puts the guards of Bun or Deno in place. Their `node:` modules look like Node's, but have none of its insides. */
export function guardRuntime(state: Process, onSpawn: () => void): void {
  (process.versions.bun ? guardBun : guardDeno)(state, onSpawn);
}
