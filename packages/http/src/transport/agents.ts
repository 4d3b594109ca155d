import type { Agent } from "node:http";
import type { BaseContext } from "@rungrad/core";
import type { Exchange } from "./transport.js";

/**
 * A server may close an idle connection just as it is used again. A read is then repeated, but a write would be left in
 * doubt. So writes have connections of their own, which are kept only briefly.
 */
const IDLE_MS = { read: 4000, write: 500 };

const PROXY_VARIABLES = ["https_proxy", "http_proxy", "all_proxy"].flatMap((name) => [name, name.toUpperCase()]);

/** An import would load it in every run of a single-file build, and `https` costs more than a whole plain request. */
export function moduleFor({ protocol }: URL) {
  return protocol === "https:" ? process.getBuiltinModule("node:https") : process.getBuiltinModule("node:http");
}

/** A run's pools of connections. */
export function createAgents(context: BaseContext) {
  const agents = new Map<string, Promise<Agent>>();
  const state = { isClosed: false };

  async function create(url: URL, timeout: number): Promise<Agent> {
    const options = { keepAlive: !state.isClosed, timeout };
    const mayHaveProxy = PROXY_VARIABLES.some((name) => context.env[name]);
    const proxied = mayHaveProxy ? await (await import("./proxy.js")).proxyAgent(context, url, options) : undefined;
    return proxied ?? new (moduleFor(url).Agent)(options);
  }

  return {
    agentFor({ url, reads }: Exchange): Promise<Agent> {
      const kind = reads ? "read" : "write";
      const key = `${kind} ${url.origin}`;
      const agent = agents.get(key) ?? create(url, IDLE_MS[kind]);
      agents.set(key, agent);
      return agent;
    },
    close(): void {
      state.isClosed = true;
      for (const agent of agents.values()) agent.then(dropIdle, () => {});
      agents.clear();
    },
  };
}

function dropIdle(agent: Agent): void {
  agent.maxFreeSockets = 0;
  for (const socket of Object.values(agent.freeSockets).flat()) socket?.destroy();
}
