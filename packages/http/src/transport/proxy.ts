import type { Agent, AgentOptions } from "node:http";
import { BlockList, isIP } from "node:net";
import { type BaseContext, UsageError } from "@rungrad/core";
import { isHttp } from "../base-url.js";
import { isLoopback } from "./loopback.js";

/** The agent that reaches a URL through the proxy of the environment, if one applies to it. */
export async function proxyAgent(context: BaseContext, url: URL, options: AgentOptions): Promise<Agent | undefined> {
  const proxy = proxyFor(url, context.env);
  if (!proxy) return undefined;
  if (proxy.password) context.secret(proxy.password);
  // The agents would apply the idle time to the making of a tunnel too.
  const { keepAlive } = options;
  if (url.protocol === "http:") return new (await import("http-proxy-agent")).HttpProxyAgent(proxy, { keepAlive });
  return new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, { keepAlive });
}

function proxyFor(url: URL, env: BaseContext["env"]): URL | undefined {
  const names = [`${url.protocol.slice(0, -1)}_proxy`, "all_proxy"].flatMap((name) => [name, name.toUpperCase()]);
  const variable = names.find((name) => env[name]);
  const exceptions = (env.no_proxy || env.NO_PROXY || "").toLowerCase().split(/[\s,]+/);
  if (!variable || exceptions.some((entry) => covers(entry, url))) return undefined;

  const text = String(env[variable]).trim();
  const address = text.includes("://") ? text : `http://${text}`;
  const proxy = URL.canParse(address) ? new URL(address) : undefined;
  const isUsable = proxy !== undefined && isHttp(proxy);
  // To a proxy on another machine, loopback is that machine.
  if (isLoopback(url) && !(isUsable && isLoopback(proxy))) return undefined;
  if (isUsable) return proxy;
  throw new UsageError(`${variable} is not the URL of an http or https proxy.`, {
    hint: `Correct it, or add ${url.hostname} to NO_PROXY.`,
  });
}

/** An entry of `NO_PROXY` is `*`, a range of addresses, or a host with all below it and perhaps a port. */
function covers(entry: string, url: URL): boolean {
  if (entry === "*") return true;
  const host = url.hostname.replace(/^\[|\]$|\.$/g, "");
  const [, network = "", bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (bits) return isInRange(host, network, Number(bits));
  const [, name = entry, port] = (isIP(entry) ? null : /^\[?(.*?)\]?(?::(\d+))?$/.exec(entry)) ?? [];
  if (port && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
  const domain = name.replace(/^\*?\.|\.$/g, "");
  return domain !== "" && (host === domain || (!isIP(host) && host.endsWith(`.${domain}`)));
}

function isInRange(host: string, network: string, bits: number): boolean {
  const version = isIP(network);
  if (version === 0 || version !== isIP(host) || bits > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? "ipv4" : "ipv6";
  const range = new BlockList();
  range.addSubnet(network, bits, family);
  return range.check(host, family);
}
