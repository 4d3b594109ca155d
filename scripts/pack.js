// Builds every publishable package and packs it into the given folder, or into ./tarballs.
import { pack } from "./packing.js";
import { install, runTool } from "./tools.js";

const folder = process.argv[2] ?? "tarballs";
install();
// A dist from the cache is restored over the files of other builds, and the toolbox's may have packed such a one.
runTool("turbo", ["run", "build", "--force", "--output-logs=errors-only"]);
pack(["@rungrad/*", "rungrad"], folder);
console.log(`The tarballs are in ${folder}.`);
