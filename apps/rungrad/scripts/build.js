// The toolbox builds itself: a plain bundle of it runs `rungrad build` on its own source.
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { build } from "rolldown";
import { pack } from "../../../scripts/packing.js";

const bootstrap = "dist/bootstrap/main.js";
rmSync("dist", { recursive: true, force: true });
await build({
  input: "src/main.ts",
  platform: "node",
  external: [/^rolldown/],
  output: { file: bootstrap, codeSplitting: false },
});
const argv = ["build", "src/main.ts", "--outfile", "dist/rungrad.cjs", "--external", "rolldown"];
execFileSync(process.execPath, [bootstrap, ...argv], { stdio: "inherit" });
rmSync("dist/bootstrap", { recursive: true });
// `--from` has Node load this one plain file into the program that it reads.
await build({
  input: "src/targets/probe/main.ts",
  platform: "node",
  output: { file: "dist/probe.cjs", format: "cjs" },
});
// The tarball that the toolbox makes of itself has only what is in its own folders.
copyFileSync("../../LICENSE", "dist/LICENSE");

// `rungrad new` copies these into each project, since the packages are not on npm.
pack(["@rungrad/*"], "dist/vendor");
