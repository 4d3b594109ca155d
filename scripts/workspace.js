// Installs the workspace and runs the given turbo tasks.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { install, root, runTool } from "./tools.js";

install();
// Turbo restores a cached dist over what is there, and would leave the chunks of another build among it.
for (const parent of ["packages", "apps"]) {
  for (const project of readdirSync(join(root, parent), { withFileTypes: true })) {
    if (project.isDirectory()) rmSync(join(root, parent, project.name, "dist"), { recursive: true, force: true });
  }
}
runTool("turbo", ["run", ...process.argv.slice(2), "--concurrency=2"], "inherit");
