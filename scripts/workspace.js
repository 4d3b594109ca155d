// Installs the workspace and runs the given turbo tasks.
import { install, runTool } from "./tools.js";

install();
runTool("turbo", ["run", ...process.argv.slice(2), "--concurrency=2"], "inherit");
