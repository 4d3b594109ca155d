import type { Agent } from "node:http";
import type { BaseContext } from "@rungrad/core";
import type { Exchange } from "./transport.js";

/**
 * How long an idle connection is kept. It does not hold the process meanwhile. A server may close one just as it is used
 * again, which would leave a write in doubt. So writes have connections of their own, which are kept only briefly.
 */
const IDLE_MS = { read: 2000, write: 500 };

/** An import would load it in every run of a single-file build, and `https` costs more than a whole plain request. */
export function moduleFor({ protocol }: URL) {
  return protocol === "https:" ? process.getBuiltinModule("node:https") : process.getBuiltinModule("node:http");
}

/** The variables that may name the proxy for a URL, the strongest first. */
export function proxyVariables({ protocol }: URL): string[] {
  return [`${protocol.slice(0, -1)}_proxy`, "all_proxy"].flatMap((name) => [name, name.toUpperCase()]);
}

/** A run's pools of connections. The function that it returns gives the one for an exchange. */
export function createAgents(context: BaseContext): (exchange: Exchange) => Promise<Agent> {
  const agents = new Map<string, Promise<Agent>>();

  async function create(exchange: Exchange): Promise<Agent> {
    const { url, reads } = exchange;
    const mayHaveProxy = proxyVariables(url).some((name) => context.env[name]);
    const proxied = mayHaveProxy ? await (await import("./proxy.js")).proxyAgent(context, exchange) : undefined;
    return proxied ?? new (moduleFor(url).Agent)({ keepAlive: true, timeout: reads ? IDLE_MS.read : IDLE_MS.write });
  }

  return (exchange) => {
    const key = `${exchange.reads} ${exchange.timeout} ${exchange.url.origin}`;
    const agent = agents.get(key) ?? create(exchange);
    agents.set(key, agent);
    return agent;
  };
}
