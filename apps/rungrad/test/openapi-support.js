import { compileTool, serve } from "../../../test/support/api-tool.js";

export const text = { type: "string" };
export const whole = { type: "integer" };
export const listOf = (items) => ({ type: "array", items });
export const objectOf = (properties, more) => ({ type: "object", properties, ...more });
export const jsonOf = (schema) => ({ content: { "application/json": { schema } } });
export const answers = (schema, more) => ({ responses: { 200: { description: "", ...jsonOf(schema), ...more } } });
export const documentOf = (paths, more) => ({ openapi: "3.1.0", info: { title: "T", version: "1" }, paths, ...more });

/** Compiles a document. `send` runs a command line against a new server, and adds the requests to the envelope. */
export async function toolOf(document, { files, ...options } = {}) {
  const tool = await compileTool("api.json", { files: { "api.json": JSON.stringify(document), ...files }, ...options });
  async function send(argv, answer, runOptions) {
    const { url, seen } = await serve(answer);
    const { stdout } = await tool.run(["--api-url", url, "--json", ...argv], runOptions);
    return { ...JSON.parse(stdout), seen, last: seen.at(-1) };
  }
  const { commands } = JSON.parse((await tool.run(["describe"])).stdout);
  const generated = commands.filter(({ extensions }) => extensions);
  return {
    ...tool,
    send,
    names: generated.map(({ name }) => name),
    entry: (name) => commands.find((one) => one.name === name),
  };
}
