import { onTestFinished } from "vitest";

/** Gives a function that starts a server with Node, and connects the SDK's client to it for the rest of a test. */
export const connector =
  (Client, Transport) =>
  async (args, options = {}) => {
    const client = new Client({ name: "test", version: "1" });
    onTestFinished(() => client.close());
    const transport = new Transport({ command: process.execPath, args, stderr: "ignore", ...options });
    await client.connect(transport);
    const { tools } = await client.listTools();
    return {
      client,
      pid: transport.pid,
      tools: Object.fromEntries(tools.map((tool) => [tool.name, tool])),
      call: async (name, input = {}, how) => (await client.callTool({ name, arguments: input }, how)).structuredContent,
    };
  };
