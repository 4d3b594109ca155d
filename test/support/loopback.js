import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** Starts a server on a free port of loopback, and gives its URL. */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** Serves HTTP until the test ends, and gives the URL. A concurrent test has to pass its context. */
export function serve(listener, context = { onTestFinished }) {
  const server = createServer(listener);
  context.onTestFinished(() => void server.close().closeAllConnections());
  return listen(server);
}
