import type { Agent, ClientRequest, IncomingMessage } from "node:http";
import type { BaseContext } from "@rungrad/core";
import { createAgents, moduleFor } from "./agents.js";
import { decompressed } from "./decompression.js";
import { stopWatching, watch } from "./signal-watch.js";
import { type Exchange, type Incoming, type Transport, TransportError } from "./transport.js";

const PASSING_CODES = /^(ECONNRESET|ECONNREFUSED|ECONNABORTED|EPIPE|EAI_AGAIN|ETIMEDOUT|ERR_STREAM_PREMATURE_CLOSE)$/;
/** A larger write would show no progress while it is sent. */
const WRITE_BYTES = 1 << 16;

/** The transport on `node:http`, which starts several times faster than Node's `fetch`. */
export function nodeTransport(context: BaseContext): Transport {
  const agents = createAgents(context);
  const unread = new Set<() => void>();
  return {
    send: async (exchange) => send(exchange, await agents.agentFor(exchange), unread),
    close() {
      for (const discard of unread) discard();
      agents.close();
    },
  };
}

function send(exchange: Exchange, agent: Agent, unread: Set<() => void>): Promise<Incoming> {
  const { method, url, headers, payload, timeout, isStreamed, signals } = exchange;
  for (const signal of signals) signal.throwIfAborted();
  const request = moduleFor(url).request(url, { method, headers, agent });
  const state: { wasSent: boolean; isWaiting: boolean; response?: IncomingMessage; failure?: { thrown: unknown } } = {
    wasSent: false,
    isWaiting: true,
  };

  return new Promise((resolve, reject) => {
    // In a process that was paused, timers fire before sockets are read. An answer that came meanwhile must count.
    const timer = setTimeout(() => setImmediate(expire), timeout * 1000).unref();

    function expire(): void {
      if (!state.isWaiting || state.response?.complete) return;
      const problem = `did not ${state.response ? "finish its answer" : "answer"} within ${timeout} s`;
      const hint = "To wait longer, raise --timeout.";
      fail(new TransportError(problem, { wasSent: state.wasSent, isPassing: false, hint }));
    }

    function wait(isWaiting: boolean): void {
      state.isWaiting = isWaiting;
      if (isWaiting) timer.refresh();
    }

    function release(): void {
      clearTimeout(timer);
      unread.delete(discard);
      for (const signal of signals) stopWatching(signal, fail);
    }

    function discard(): void {
      release();
      // A body that has all come leaves its connection fit for the next request.
      if (state.response?.complete && request.writableFinished) state.response.resume();
      else request.destroy();
    }

    function fail(thrown: unknown): void {
      state.failure ??= { thrown };
      release();
      request.destroy();
      reject(thrown);
    }

    async function* bodyOf(response: IncomingMessage): AsyncGenerator<Uint8Array> {
      unread.delete(discard);
      try {
        if (isStreamed) wait(true);
        for await (const chunk of decompressed(response)) {
          // The time that the reader takes is not the server's.
          if (isStreamed) wait(false);
          yield chunk;
          if (isStreamed) wait(true);
        }
      } catch (cause) {
        state.failure ??= { thrown: cause instanceof TransportError ? cause : brokenAnswer(cause as Error) };
      } finally {
        discard();
      }
      // An answer with no stated length just ends when its connection is dropped.
      if (state.failure) throw state.failure.thrown;
    }

    for (const signal of signals) watch(signal, fail);
    request.on("socket", (socket) => {
      const isOpen = request.reusedSocket || (url.protocol === "http:" && !socket.connecting);
      if (isOpen) state.wasSent = true;
      else socket.once(url.protocol === "https:" ? "secureConnect" : "connect", () => (state.wasSent = true));
    });
    request.on("proxyConnect", ({ statusCode }: { statusCode: number }) => {
      if (statusCode === 200) return;
      const problem = `cannot be reached, because the proxy answered with HTTP ${statusCode}`;
      fail(new TransportError(problem, { wasSent: false, isPassing: statusCode >= 502, hint: "Check HTTPS_PROXY." }));
    });
    request.on("error", (cause) => {
      // A server may answer and hang up before it has read an upload.
      if (!state.response?.complete) fail(state.response ? brokenAnswer(cause) : noAnswer(cause, state.wasSent));
    });
    request.on("close", () => {
      if (!state.response) fail(noAnswer(new Error("the connection was closed"), state.wasSent));
    });
    request.on("response", (response) => {
      state.response = response;
      if (isStreamed) wait(false);
      else state.isWaiting = true;
      if (isStreamed) unread.add(discard);
      resolve({
        status: response.statusCode as number,
        headers: {
          ...response.headers,
          "set-cookie": response.headers["set-cookie"]?.join(", "),
        } as Incoming["headers"],
        url: url.href,
        body: bodyOf(response),
        discard,
      });
    });

    const content = payload?.open();
    if (!content || (content instanceof Uint8Array && content.length <= WRITE_BYTES)) request.end(content);
    else upload(request, content, (isWaiting) => state.response || wait(isWaiting)).catch(fail);
  });
}

/** `wait` is told when it is the server's turn, so that neither a slow source nor a long upload runs out of time. */
async function upload(
  request: ClientRequest,
  content: Uint8Array | AsyncIterable<Uint8Array>,
  wait: (isWaiting: boolean) => unknown,
): Promise<void> {
  let wake = () => {};
  request.on("drain", () => wake()).on("close", () => wake());
  wait(false);
  for await (const chunk of content instanceof Uint8Array ? [content] : content) {
    const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    for (let start = 0; start < bytes.length; start += WRITE_BYTES) {
      if (request.destroyed) return;
      wait(true);
      if (!request.write(bytes.subarray(start, start + WRITE_BYTES))) await new Promise<void>((done) => (wake = done));
    }
    wait(false);
  }
  wait(true);
  request.end();
}

function noAnswer(cause: NodeJS.ErrnoException, wasSent: boolean): TransportError {
  const { code = "", message } = cause;
  const isUntrusted = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(code) && !/ALTNAME|EXPIRED/.test(code);
  return new TransportError(`${wasSent ? "gave no answer" : "cannot be reached"} (${message.trim() || code})`, {
    wasSent,
    isPassing: PASSING_CODES.test(code),
    hint: isUntrusted ? "If its authority is one that you trust, name that file in NODE_EXTRA_CA_CERTS." : undefined,
    cause,
  });
}

function brokenAnswer(cause: NodeJS.ErrnoException): TransportError {
  const isPassing = PASSING_CODES.test(cause.code ?? "");
  const problem = isPassing ? "broke off its answer" : `sent a damaged answer (${cause.message})`;
  return new TransportError(problem, { wasSent: true, isPassing, cause });
}
