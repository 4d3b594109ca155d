import { defineService } from "@rungrad/core";
import { settingsOf } from "./settings.js";
import { nodeTransport } from "./transport/node-transport.js";
import type { Transport } from "./transport/transport.js";
import type { Answer } from "./types.js";

/** An endless command makes requests without end. */
const MAX_REQUEST_IDS = 10_000;
const REQUEST_ID = /^(x-([a-z]+-)?)?(request-?id|correlation-id)$/;

export function requestIdOf({ headers }: Pick<Answer, "headers">): string | undefined {
  return headers["x-request-id"] ?? headers[Object.keys(headers).find((name) => REQUEST_ID.test(name)) ?? ""];
}

/** A run's way to the network. Every exchange passes here, and so reaches `--include-meta` and `--trace`. */
export const wire = defineService((context): Transport => {
  const send = nodeTransport(context);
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
