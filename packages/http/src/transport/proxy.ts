import type { Agent } from "node:http";
import { BlockList, isIP } from "node:net";
import { type BaseContext, UsageError } from "@rungrad/core";
import { isHttp } from "../base-url.js";
import { proxyVariables } from "./agents.js";
import { isLoopback } from "./loopback.js";
import type { Exchange } from "./transport.js";

/** The agent that reaches a URL through the proxy of the environment, if one applies to it. */
export async function proxyAgent(context: BaseContext, { url, reads, timeout }: Exchange): Promise<Agent | undefined> {
  const proxy = proxyFor(url, context.env);
  if (!proxy) return undefined;
  if (proxy.password) context.secret(proxy.password);
  // Only its own timeout makes an agent drop a tunnel that is never made. That is too long to keep a write's connection.
  const options = { keepAlive: reads, timeout: timeout * 1000 + 250 };
  if (url.protocol === "http:") return new (await import("http-proxy-agent")).HttpProxyAgent(proxy, options);
  return new (await import("./tunnel.js")).TunnelAgent(proxy, options);
}

function proxyFor(url: URL, env: BaseContext["env"]): URL | undefined {
  const variable = proxyVariables(url).find((name) => env[name]);
  const exceptions = (env.no_proxy || env.NO_PROXY || "").toLowerCase().split(/[\s,]+/);
  if (!variable || exceptions.some((entry) => covers(entry, url))) return undefined;

  const text = String(env[variable]).trim();
  const proxy = URL.parse(text.includes("://") ? text : `http://${text}`);
  const isUsable = proxy !== null && isHttp(proxy);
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
