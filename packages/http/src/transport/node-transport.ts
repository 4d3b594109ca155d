import type { Agent, ClientRequest, IncomingMessage } from "node:http";
import type { TLSSocket } from "node:tls";
import type { BaseContext } from "@rungrad/core";
import { createAgents, moduleFor } from "./agents.js";
import { brokenAnswer, noAnswer, proxyRefusal, timedOut } from "./breakage.js";
import { startClock } from "./clock.js";
import { decompressed, encodingsOf } from "./decompression.js";
import { stopWatching, watch } from "./signal-watch.js";
import { allBytes, tooLarge } from "./size-limit.js";
import type { Exchange, Incoming, Transport } from "./transport.js";
import { upload, WRITE_BYTES } from "./upload.js";

/** An exchange under way. */
interface Flight {
  exchange: Exchange;
  request: ClientRequest;
  response?: IncomingMessage;
  /** There until a large body has been sent. It never rejects. */
  uploading?: Promise<void>;
  wasSent: boolean;
  /** Whether it is the server's turn. The time that a source or a reader takes does not count against it. */
  isWaiting: boolean;
  failure?: { thrown: unknown };
  /** Starts or stops the clock. */
  wait(isWaiting: boolean): void;
  /** Ends the exchange. Of several failures the first counts, since it has caused the others. */
  fail(thrown: unknown): void;
  /** Ends the exchange without a failure. */
  end(): void;
}

/** The transport on `node:http`, which starts several times faster than Node's `fetch`. */
export function nodeTransport(context: BaseContext): Transport {
  const agentFor = createAgents(context);
  return async (exchange) => {
    const agent = await agentFor(exchange);
    for (const signal of exchange.signals) signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const flight = start(exchange, agent, reject);
      flight.request.on("response", (response) => resolve(incomingOf(flight, response)));
      sendBody(flight);
    });
  };
}

function start(exchange: Exchange, agent: Agent, reject: (thrown: unknown) => void): Flight {
  const { method, url, headers, timeout, signals } = exchange;
  const request = moduleFor(url).request({
    method,
    protocol: url.protocol,
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: url.port,
    path: url.pathname + url.search,
    headers,
    agent,
  });
  const clock = startClock(timeout, expire);

  function expire(): void {
    const { isWaiting, response, uploading, wasSent } = flight;
    if (isWaiting && (uploading || !response?.complete)) flight.fail(timedOut(timeout, wasSent, Boolean(response)));
  }

  const flight: Flight = {
    exchange,
    request,
    wasSent: false,
    isWaiting: true,
    wait(isWaiting) {
      flight.isWaiting = isWaiting;
      if (isWaiting) clock.restart();
    },
    fail(thrown) {
      flight.failure ??= { thrown };
      flight.end();
      reject(thrown);
    },
    end() {
      clock.stop();
      for (const signal of signals) stopWatching(signal, flight.fail);
      // An answer that has all come leaves its connection fit for the next request.
      if (flight.response?.complete && !flight.uploading) flight.response.resume();
      else request.destroy();
    },
  };

  for (const signal of signals) watch(signal, flight.fail);
  request.on("socket", (socket) => {
    const isSecure = url.protocol === "https:";
    // Until the handshake is done, and only until then, the protocol is `null`.
    flight.wasSent =
      request.reusedSocket || (isSecure ? (socket as TLSSocket).alpnProtocol !== null : !socket.connecting);
    if (!flight.wasSent) socket.once(isSecure ? "secureConnect" : "connect", () => (flight.wasSent = true));
  });
  // Only a tunnel has a status.
  request.on("proxyConnect", ({ statusCode = 200 }) => statusCode === 200 || flight.fail(proxyRefusal(statusCode)));
  request.on("error", (cause) => {
    // A server may answer and hang up before it has read an upload.
    if (flight.response?.complete) return;
    flight.fail(flight.response ? brokenAnswer(cause) : noAnswer(cause, flight.wasSent));
  });
  request.on("close", () => flight.response || flight.fail(noAnswer(new Error("it hung up"), flight.wasSent)));
  return flight;
}

function sendBody(flight: Flight): void {
  const { request, exchange } = flight;
  const content = exchange.payload?.open();
  if (!content || (content instanceof Uint8Array && content.length <= WRITE_BYTES)) return void request.end(content);
  const finish = () => {
    flight.uploading = undefined;
  };
  flight.uploading = upload(request, content, flight.wait).then(finish, flight.fail);
}

function incomingOf(flight: Flight, response: IncomingMessage): Incoming {
  const { url, isStreamed } = flight.exchange;
  flight.response = response;
  if (isStreamed || flight.uploading) flight.wait(!isStreamed);
  const cookies = response.headers["set-cookie"];
  const headers = cookies ? { ...response.headers, "set-cookie": cookies.join(", ") } : response.headers;
  // Most answers are small and plain, and for those listening is much cheaper than iterating.
  const isPlain = !isStreamed && !flight.uploading && encodingsOf(headers["content-encoding"]).length === 0;
  return {
    status: response.statusCode as number,
    headers: headers as Incoming["headers"],
    url: url.href,
    chunks: () => chunksOf(flight, response),
    bytes: (maxBytes) =>
      isPlain ? gather(flight, response, maxBytes) : allBytes(chunksOf(flight, response), maxBytes),
    discard: flight.end,
  };
}

async function* chunksOf(flight: Flight, response: IncomingMessage): AsyncGenerator<Uint8Array> {
  const wait = flight.exchange.isStreamed ? flight.wait : () => {};
  try {
    wait(true);
    for await (const chunk of decompressed(response, response.headers["content-encoding"])) {
      wait(false);
      yield chunk;
      wait(true);
    }
    // A server may report success first and read on afterwards.
    if ((response.statusCode as number) < 300) await flight.uploading;
  } catch (cause) {
    flight.fail(brokenAnswer(cause as Error));
  } finally {
    flight.end();
  }
  // An answer with no stated length just ends when we drop its connection.
  if (flight.failure) throw flight.failure.thrown;
}

function gather(flight: Flight, response: IncomingMessage, maxBytes: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  return new Promise((resolve, reject) => {
    function settle(): void {
      if (!response.readableEnded) flight.fail(brokenAnswer());
      flight.end();
      if (flight.failure) reject(flight.failure.thrown);
      else resolve(chunks.length === 1 ? (chunks[0] as Uint8Array) : Buffer.concat(chunks, size));
    }
    if (response.destroyed) return settle();
    response.on("close", settle).on("data", (chunk: Uint8Array) => {
      size += chunk.length;
      if (size > maxBytes) flight.fail(tooLarge(maxBytes));
      else chunks.push(chunk);
    });
  });
}
