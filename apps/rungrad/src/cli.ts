import { defineCli } from "@rungrad/core";
import packageJson from "../package.json" with { type: "json" };
import { add } from "./commands/add.js";
import { build } from "./commands/build.js";
import { docs } from "./commands/docs.js";
import { manifest } from "./commands/manifest.js";
import { mcp } from "./commands/mcp.js";
import { create } from "./commands/new.js";
import { openapi } from "./commands/openapi.js";
import { score } from "./commands/score.js";

export const cli = defineCli({
  name: "rungrad",
  version: packageJson.version,
  about: "Scaffold, build, document, compare and score command-line tools",
  examples: ["rungrad new my-cli", "rungrad docs dist/cli.cjs --out docs"],
  commands: [create, add, openapi, build, docs, manifest, mcp, score],
});
