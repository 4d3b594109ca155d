import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { workFolder } from "./work-folder.js";

/** Starts Node with these arguments as an MCP server. */
export async function connect(args: string[], env: Record<string, string> = {}): Promise<Client> {
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: { HOME: workFolder, ...env } }),
  );
  return client;
}
