import { config, credentials } from "@rungrad/config";
import { defineCli } from "@rungrad/core";
import { http } from "@rungrad/http";
import { mcp } from "@rungrad/mcp";
import { output } from "@rungrad/output";
import { about, commands as apiCommands, baseUrl } from "./api/index.js";

export const cli = defineCli({
  name: "__NAME__",
  version: "0.1.0",
  about,
  auth: { env: "__VARIABLE___TOKEN" },
  plugins: [http({ baseUrl }), config(), credentials(), output(), mcp()],
  commands: [...apiCommands],
});
