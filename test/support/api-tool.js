import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { listen } from "./loopback.js";
import { runNode } from "./process.js";
import { project, repository } from "./scratch.js";

export const TOKEN = "token-0123456789abcdef";
export const toolbox = join(repository, "apps/rungrad/bin/rungrad.cjs");

const toolSource = (folder) => `import { http } from "@rungrad/http";
import { mcp } from "@rungrad/mcp";
import { output } from "@rungrad/output";
import { auditCli, runCli } from "@rungrad/testing";
import { baseUrl, commands } from "./${folder}/index.js";

export const cliWith = (options) =>
  ({ name: "t", version: "1", about: "T", auth: { env: "T_TOKEN" }, plugins: [http({ baseUrl, ...options }), output(), mcp()], commands });
export const audit = () => auditCli(cliWith());
export const run = (argv, { http, env, ...options } = {}) =>
  runCli(cliWith(http), argv, { env: { T_TOKEN: "${TOKEN}", ...env }, ...options });
`;

/** Compiles a document with the built toolbox, and loads the tool. Throws the envelope's error if that fails. */
export async function compileTool(document, { files, argv = [] } = {}) {
  const cwd = project({ ...files, "tool.js": toolSource("api") });
  const { stdout, stderr } = await runNode([toolbox, "openapi", document, "--out", "api", "--json", ...argv], { cwd });
  const { result, error } = JSON.parse(stdout || JSON.stringify({ error: { message: stderr } }));
  if (error) throw Object.assign(new Error(error.message), error);
  // The test runner's own import would transform each generated file.
  const tool = process.getBuiltinModule("node:module").createRequire(pathToFileURL(`${cwd}/`))("./tool.js");
  return { ...tool, ...result, cwd };
}

/** Serves on loopback. `answer(request, count)` gives `{ status, headers, body }`, and requests gather in `seen`. */
export async function serve(answer = () => ({})) {
  const seen = [];
  const server = createServer(async (incoming, response) => {
    const bytes = Buffer.concat(await incoming.toArray());
    const request = {
      method: incoming.method,
      url: incoming.url,
      headers: incoming.headers,
      bytes,
      text: String(bytes),
    };
    const { status = 200, headers, body = {} } = await answer(request, seen.push(request));
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });
  return { url: await listen(server.unref()), seen };
}
