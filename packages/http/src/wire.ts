import { defineService } from "@rungrad/core";
import { requestIdOf } from "./answer/request-id.js";
import { settingsOf } from "./settings.js";
import { bunTransport } from "./transport/bun-transport.js";
import { nodeTransport } from "./transport/node-transport.js";
import type { Transport } from "./transport/transport.js";

/** An endless command makes requests without end. */
const MAX_REQUEST_IDS = 10_000;

/** A run's way to the network. Every exchange passes here, and so reaches `--include-meta` and `--trace`. */
export const wire = defineService((context): Transport => {
  const general = nodeTransport(context);
  const send = "Bun" in globalThis ? bunTransport(context, general) : general;
  const { isTraced } = settingsOf(context);
  const requestIds: (string | null)[] = [];
  let requests = 0;

  return async (exchange) => {
    context.meta({ requests: ++requests });
    const incoming = await (isTraced ? (await import("./trace.js")).traced(context, send, exchange) : send(exchange));
    if (requestIds.push(requestIdOf(incoming) ?? null) > MAX_REQUEST_IDS) requestIds.shift();
    context.meta({ requestIds, status: incoming.status });
    return incoming;
  };
});
