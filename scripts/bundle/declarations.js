import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { runTool } from "../tools.js";
import { packageNameOf, workspaceEntry } from "./dependencies.js";
import { importsOf } from "./imports.js";

const TYPES = "dist/types";

/**
 * Type-checks the package and writes the declarations that its entries reach. Users do not have an inlined package, so
 * its declarations are carried along in dist/types/inlined.
 * @param {string[]} entries
 * @param {string[]} inline
 */
export function writeDeclarations(entries, inline) {
  runTool("tsc", ["-p", resolve(".")]);

  /** Where each file is shipped, and where it is now. It grows as imports are found. */
  const origins = new Map(entries.map((entry) => [resolve(entry), resolve(entry)]));
  const files = new Map();
  for (const [path, origin] of origins) {
    let code = readFileSync(origin, "utf8");
    for (const { value: specifier, start, end } of importsOf(origin, code).reverse()) {
      if (specifier.startsWith(".")) {
        const file = specifier.replace(/\.js$/, ".d.ts");
        origins.set(join(dirname(path), file), join(dirname(origin), file));
      } else if (inline.includes(packageNameOf(specifier) ?? "")) {
        const entry = workspaceEntry(specifier);
        if (!entry?.types) throw new Error(`${origin} exposes types of ${specifier}, which users will not have.`);
        const copy = resolve(TYPES, "inlined", entry.name, relative(TYPES, entry.types));
        origins.set(copy, join(entry.folder, entry.types));
        const local = relative(dirname(path), copy)
          .replaceAll("\\", "/")
          .replace(/\.d\.ts$/, ".js");
        code = code.slice(0, start) + JSON.stringify(local.replace(/^(?!\.)/, "./")) + code.slice(end);
      }
    }
    files.set(path, code);
  }

  rmSync(TYPES, { recursive: true });
  for (const [path, code] of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
  }
}
