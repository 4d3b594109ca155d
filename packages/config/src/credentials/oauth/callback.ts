import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type BaseContext, CliError } from "@rungrad/core";

const LOOPBACK: Record<string, string> = { "127.0.0.1": "127.0.0.1", localhost: "127.0.0.1", "[::1]": "::1" };
const HEADERS = { "content-type": "text/plain; charset=utf-8", "cache-control": "no-store", connection: "close" };
const MAX_TIMER_MS = 2 ** 31 - 1;

interface Callback {
  redirectUri: string;
  /** The query that the browser brings, or nothing if it does not come within these seconds. */
  arrival(seconds: number): Promise<URLSearchParams | undefined>;
}

/** Listens on loopback, until the run ends, for the browser to come back with this `state`. */
export async function listen(context: BaseContext, address: string, state: string): Promise<Callback> {
  const { signal, cli } = context;
  const url = new URL(address);
  const host = LOOPBACK[url.hostname];
  if (url.protocol !== "http:" || !host) throw new TypeError("redirectUri must be an http: URL on loopback.");

  let settle: (query?: URLSearchParams) => void;
  const arrived = new Promise<URLSearchParams | undefined>((resolve) => (settle = resolve));
  const server = createServer((request, response) => {
    const [path, ...rest] = (request.url ?? "").split("?");
    const query = new URLSearchParams(rest.join("?"));
    // A tab from an earlier login, or any other caller, must not end this one.
    if (path !== url.pathname || query.get("state") !== state) {
      return void response.writeHead(400, HEADERS).end("This page is not part of the login that is under way.\n");
    }
    const news = query.has("error") ? "The login was refused." : "You can close this page.";
    response.on("close", () => settle(query));
    response.writeHead(200, HEADERS).end(`${news} Go back to ${cli.name}.\n`);
  });
  await once(server.listen(Number(url.port), host), "listening").catch(({ code }) => {
    throw new CliError(
      `The login cannot listen on ${url.host} (${code}).`,
      "End the program that has the port, or use --device.",
    );
  });
  context.onClose(() => server.close().closeAllConnections());
  url.port = String((server.address() as AddressInfo).port);

  return {
    redirectUri: url.href,
    async arrival(seconds) {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => settle());
      const timer = setTimeout(() => settle(), Math.min(seconds * 1000, MAX_TIMER_MS));
      const query = await arrived;
      clearTimeout(timer);
      signal.throwIfAborted();
      return query;
    },
  };
}
