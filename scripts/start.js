// Installs and builds an app, with all of that on stderr, and then runs it: start.js APP ARGUMENTS...
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { install, root, runTool } from "./tools.js";

const [app = "rgref", ...args] = process.argv.slice(2);
install();
runTool("turbo", ["run", "build", `--filter=${app}`, "--output-logs=errors-only"]);

const folder = join(root, "apps", app);
const [bin] = Object.values(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).bin);
const entry = join(folder, String(bin));
// npm runs a script in the root, but a relative path in the arguments starts where the user is.
process.chdir(process.env.INIT_CWD ?? ".");
// The app takes over this process, so that its signals and its exit code are its own.
process.argv = [process.execPath, entry, ...(args.length > 0 || app !== "rgref" ? args : ["--help"])];
await import(pathToFileURL(entry).href);
