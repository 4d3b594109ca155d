import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runOnce } from "./race.js";
import { RUNGRAD, workFolder, write } from "./work-folder.js";

/** The plugins of a project from `rungrad new --openapi`. */
export const PLUGINS = {
  imports: `import { config, credentials } from "@rungrad/config"; import { http } from "@rungrad/http";
import { mcp } from "@rungrad/mcp"; import { output } from "@rungrad/output";`,
  fields: 'auth: { env: "T_TOKEN" }, plugins: [http(), config(), credentials(), output(), mcp()],',
};

/** The documents take hundreds of megabytes, so they are no dependency, and are installed once when first needed. */
export function installed(spec: string): string {
  const cwd = join(tmpdir(), "rungrad-bench", spec.replaceAll("/", "+"));
  if (!existsSync(join(cwd, "package-lock.json"))) {
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, "package.json"), "{}");
    execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--silent", spec], { cwd });
  }
  return join(cwd, "node_modules", spec.replace(/(?!^)@.*/, ""));
}

export function built(name: string, source: string): string {
  const outfile = join(workFolder, "openapi", name, "cli.cjs");
  runOnce({ argv: [RUNGRAD, "build", write(`openapi/${name}.mjs`, source), "--outfile", outfile] });
  return outfile;
}
