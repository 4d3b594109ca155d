import { resolve } from "node:path";
import { runTool } from "./tools.js";

/**
 * Packs built packages into a folder, with their `workspace:` links turned into versions.
 * @param {string[]} names
 * @param {string} folder
 */
export function pack(names, folder) {
  const filters = names.flatMap((name) => ["--filter", name]);
  runTool("pnpm", [...filters, "pack", "--pack-destination", resolve(folder)], "ignore");
}
