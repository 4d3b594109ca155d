import { brokenAnswer, noAnswer, timedOut } from "./breakage.js";
import { startClock } from "./clock.js";
import { decompressed, encodingsOf } from "./decompression.js";
import { stopWatching, watch } from "./signal-watch.js";
import { allBytes } from "./size-limit.js";
import type { Exchange, HeaderMap, Incoming } from "./transport.js";

declare const Bun: { gunzipSync(bytes: Uint8Array): Uint8Array };

/** Bun's own options. They leave the proxy, the timeout and decompression to this client. */
const UNAIDED = { proxy: false, timeout: false, decompress: false, redirect: "manual" } as const;

const HANDSHAKE_CODES = /^EPROTO$|^UNABLE_TO_|CERT/;

/** gzip makes data at most 1,032 times as large, so this much can be undone in one step. */
const SMALL_GZIP_BYTES = 1 << 15;

/** Makes an exchange whose body is small and whose answer is to be parsed, with Bun's `fetch`. */
export async function fetchExchange(exchange: Exchange, content: Uint8Array | undefined): Promise<Incoming> {
  const { url, timeout, signals } = exchange;
  for (const signal of signals) signal.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const progress = { wasSent: false, hasBegun: false };
  const clock = startClock(timeout, () => fail(timedOut(timeout, progress.wasSent, progress.hasBegun)));
  for (const signal of signals) watch(signal, fail);

  function end(): void {
    clock.stop();
    for (const signal of signals) stopWatching(signal, fail);
  }

  /** Of several failures the first counts, since it has caused the others. */
  function fail(thrown?: unknown): unknown {
    end();
    controller.abort(thrown);
    return signal.reason;
  }

  const request = requestOf(exchange, content, () => (progress.wasSent = true));
  const response = await fetch(url.origin + url.pathname + url.search, { ...request, signal }).catch((cause) => {
    // The headers leave before Bun asks for the body, so only the kind of failure can show that nothing has left.
    throw fail(noAnswer(reworded(cause), progress.wasSent || !isBeforeSending(cause)));
  });
  Object.assign(progress, { wasSent: true, hasBegun: true });
  const headers: HeaderMap = Object.fromEntries(response.headers);
  if (headers["set-cookie"]) headers["set-cookie"] = response.headers.getSetCookie().join(", ");

  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      yield* bodyOf(response, headers);
      end();
    } catch (cause) {
      throw fail(brokenAnswer(reworded(cause as Error)));
    }
  }

  return {
    status: response.status,
    headers,
    url: url.href,
    chunks,
    bytes: (maxBytes) => allBytes(chunks(), maxBytes).catch((thrown) => Promise.reject(fail(thrown))),
    discard: () => void fail(),
  };
}

function requestOf({ method, headers, reads }: Exchange, content: Uint8Array | undefined, onSent: () => void) {
  if (reads) return { ...UNAIDED, method, headers, body: content as Uint8Array<ArrayBuffer> | undefined };
  // Bun asks a stream for its bytes once it is connected, which is the only sign that it gives of that.
  function pull(stream: ReadableStreamDefaultController): void {
    onSent();
    if (content?.length) stream.enqueue(content);
    stream.close();
  }
  return {
    ...UNAIDED,
    method,
    headers: { ...headers, "content-length": String(content?.length ?? 0) },
    body: new ReadableStream({ pull }, { highWaterMark: 0 }),
    // On a connection that it had used before, Bun would answer a reset by sending a PUT or a DELETE again.
    keepalive: false,
  };
}

function isBeforeSending({ code = "", syscall }: NodeJS.ErrnoException): boolean {
  return syscall === "connect" || syscall === "getaddrinfo" || HANDSHAKE_CODES.test(code);
}

/** Bun's messages go on with advice on calling `fetch`, or with the URL, which may hold a credential. */
function reworded({ code, message }: NodeJS.ErrnoException): NodeJS.ErrnoException {
  const [reason] = message.split(/\. | fetching "/);
  return Object.assign(new Error(reason), { code });
}

async function* bodyOf(response: Response, headers: HeaderMap): AsyncGenerator<Uint8Array> {
  const isSmall = Number(headers["content-length"]) <= SMALL_GZIP_BYTES && !headers["transfer-encoding"];
  const chunks = isSmall ? once(response) : each(response);
  const encoding = headers["content-encoding"];
  yield* encodingsOf(encoding).join() === "gzip" ? gunzipped(chunks) : decompressed(chunks, encoding);
}

/** This spares Bun the setting up of a stream. */
async function* once(response: Response): AsyncGenerator<Uint8Array> {
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (bytes.length > 0) yield bytes;
}

async function* each({ body }: Response): AsyncGenerator<Uint8Array> {
  if (body) yield* body;
}

/** `node:zlib` is as slow to load as `node:http`, and only a large answer needs it. */
async function* gunzipped(chunks: AsyncGenerator<Uint8Array>): AsyncGenerator<Uint8Array> {
  const start: Uint8Array[] = [];
  for (let size = 0; size <= SMALL_GZIP_BYTES; ) {
    const { done, value } = await chunks.next();
    if (done && size > 0) yield Bun.gunzipSync(Buffer.concat(start));
    if (done) return;
    start.push(value);
    size += value.length;
  }
  async function* whole() {
    yield* start;
    yield* chunks;
  }
  yield* decompressed(whole(), "gzip");
}
