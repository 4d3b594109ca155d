import { importIncur } from "./installed.js";
import { rungradProgram } from "./programs.js";
import { runOnce } from "./race.js";
import { RUNGRAD, write } from "./work-folder.js";

/** The plugins of a project from `rungrad new --openapi`. */
export const PLUGINS = {
  imports: `import { config, credentials } from "@rungrad/config"; import { http } from "@rungrad/http";
import { mcp } from "@rungrad/mcp"; import { output } from "@rungrad/output";`,
  fields: 'auth: { env: "T_TOKEN" }, plugins: [http(), config(), credentials(), output(), mcp()],',
};

/** Compiles a document, and gives the entry of a tool with its commands. */
export function apiTool(name: string, document: string): string {
  const imports = `${PLUGINS.imports} import { commands } from "./api/index.js";`;
  const entry = write(`${name}/${name}.mjs`, rungradProgram("...commands", { ...PLUGINS, imports }));
  runOnce({ argv: [RUNGRAD, "openapi", document, "--out", `${name}/api`] });
  return entry;
}

/** incur's tool for a document, which it reads on every run. */
export function incurTool(document: string, url: string): string {
  const source = `import { readFileSync } from "node:fs";
${importIncur()}
const openapi = JSON.parse(readFileSync(${JSON.stringify(document)}, "utf8"));
Cli.create("t").command("api", { openapi, fetch: (request) => fetch("${url}" + new URL(request.url).pathname) }).serve();`;
  return write("incur-api.mjs", source);
}
