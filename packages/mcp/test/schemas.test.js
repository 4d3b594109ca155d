import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launch, startNode } from "../../../test/support/process.js";
import { project } from "../../../test/support/scratch.js";

const cwd = project({
  "main.js": `import { runMain } from "@rungrad/core";
    import { mcp } from "@rungrad/mcp";
    import { z } from "zod";
    const Folder = z.object({ name: z.string().nullable(), get children() { return z.array(Folder); } });
    const tree = {
      name: "tree",
      summary: "Tree",
      result: z.object({ root: Folder, sizes: z.record(z.string(), z.number()) }),
      run: () => ({ root: { name: null, children: [{ name: "a", children: [] }] }, sizes: { a: 1 } }),
    };
    const tag = {
      name: "tag",
      summary: "Tag",
      deprecated: "Use label.",
      stdin: true,
      args: [{ name: "name", variadic: true }],
      flags: {
        name: { type: "string", deprecated: "Use the positional." },
        stdin: { type: "string", choices: ["a", "b"], negatable: true },
      },
      run: async ({ args, flags, stdin }) => ({ args, flags, text: await stdin.text() }),
    };
    runMain({ name: "t", version: "1", about: "T", plugins: [mcp()], commands: [tree, tag] });`,
});

const client = new Client({ name: "test", version: "1" });
beforeAll(() => client.connect(new StdioClientTransport({ ...launch(["main.js", "mcp"]), cwd })));
afterAll(() => client.close());
const listed = async (tool) => (await client.listTools()).tools.find(({ name }) => name === tool);
const call = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent;

test("a recursive result schema keeps its shape, and a client can follow its references", async () => {
  const { outputSchema } = await listed("tree");
  const follow = ({ $ref }) =>
    $ref
      .split("/")
      .slice(1)
      .reduce((schema, key) => schema[key], outputSchema);
  const { root, sizes } = follow(outputSchema.properties.result.anyOf[0]).properties;
  const folder = follow(root);
  expect(follow(folder.properties.children.items)).toBe(folder);
  expect([folder.required, sizes.additionalProperties]).toEqual([["name", "children"], { type: "number" }]);
  expect((await call("tree")).result.root.children).toEqual([{ name: "a", children: [] }]);
});

test("a positional or stdin whose name a flag has gets a key of its own", async () => {
  const { result } = await call("tag", { "name-arg": ["x"], name: "y", stdin: "a", "stdin-input": "z" });
  expect(result).toEqual({ args: { name: ["x"] }, flags: { name: "y", stdin: "a" }, text: "z" });
});

test("the listing tells what is deprecated, needs a member or may be cleared", async () => {
  expect(await listed("tag")).toMatchObject({
    description: "Tag\n\nDeprecated. Use label.",
    inputSchema: {
      required: ["name-arg"],
      properties: {
        "name-arg": { type: "array", minItems: 1 },
        name: { description: "Deprecated. Use the positional." },
        stdin: { type: ["string", "null"], enum: ["a", "b", null] },
      },
    },
  });
});

test("a message that is too large is passed over, and the next one is answered", async () => {
  const { child, done } = startNode(["main.js", "mcp"], { cwd });
  const ping = (id, params) => `${JSON.stringify({ jsonrpc: "2.0", id, method: "ping", params })}\n`;
  child.stdin.end(ping(1, { padding: "x".repeat(2 ** 26) }) + ping(2));
  const { stdout, stderr } = await done;
  expect([JSON.parse(stdout).id, stderr]).toEqual([2, expect.stringContaining("larger than 64 MiB")]);
});
