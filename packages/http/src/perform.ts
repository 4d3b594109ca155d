// One call, from its first request to its outcome: redirects are followed, and what is safe to repeat is tried again.

import { type BaseContext, CliError } from "@rungrad/core";
import { failureOf, isTimeout, type Progress, statusError } from "./answer/failure.js";
import type { Call } from "./request/call.js";
import { mergeHeaders } from "./request/headers.js";
import { isRedirect, redirected } from "./request/redirect.js";
import { placeOf, withQuery } from "./request/url.js";
import { pause } from "./transport/signal-watch.js";
import { type Exchange, type Incoming, TransportError } from "./transport/transport.js";
import type { CredentialPlaces } from "./types.js";
import { wire } from "./wire.js";

const MAX_REDIRECTS = 10;
const FIRST_WAIT_SECONDS = 0.25;
const PASSING_STATUSES = [408, 502, 503, 504];

/** `read` is part of each try, so that a read whose answer breaks off is repeated too. */
export async function perform<T>(
  context: BaseContext,
  first: Call,
  read: (incoming: Incoming) => Promise<T>,
): Promise<T> {
  const progress: Progress = { first, isAccepted: false };
  let call = first;
  let isRenewed = false;
  for (let redirects = 0, retries = 0; ; ) {
    const credential = await call.credential?.();
    const exchange = onTheWire(call, credential?.places);
    try {
      const incoming = await context.use(wire)(exchange);
      const { status } = incoming;
      progress.isAccepted ||= status < 300 || status === 303;
      if (call.accepts?.(status) || status < 300 || status === 304)
        return await read({ ...incoming, url: call.url.href });
      if (status === 401 && credential?.renew && !isRenewed) {
        isRenewed = true;
        await renewOrThrow(call, await statusError(incoming), credential.renew);
        continue;
      }
      if (!isRedirect(incoming)) throw await statusError(incoming);
      incoming.discard();
      if (++redirects > MAX_REDIRECTS) {
        throw new CliError(`The server redirected the request more than ${MAX_REDIRECTS} times.`, { code: "upstream" });
      }
      call = redirected(call, incoming);
    } catch (thrown) {
      const failure = failureOf(thrown, call, progress);
      const wait = retries < call.retries && maySendAgain(call, thrown) ? waitFor(thrown, retries) : undefined;
      if (wait === undefined || wait > call.maxRetryWait) throw failure;
      const again = `Trying ${call.method} ${placeOf(call.url)} again in ${Number(wait.toFixed(1))} s`;
      context.log(`${(failure as Error).message} ${again} (${++retries} of ${call.retries}).`);
      await pause(wait, call.signals).catch((reason) => Promise.reject(isTimeout(reason) ? failure : reason));
    }
  }
}

function onTheWire(call: Call, credential: CredentialPlaces | undefined): Exchange {
  const { payload, url } = call;
  if (!credential && !payload) return call;
  const cookies = Object.entries(credential?.cookies ?? {}).map(([name, value]) => `${name}=${value}`);
  const length = payload?.length ?? call.headers["content-length"];
  const headers = mergeHeaders(
    credential?.headers,
    call.headers,
    cookies.length > 0 ? { cookie: [call.headers.cookie ?? [], cookies].flat().join("; ") } : {},
    // Node frames a body by itself only for some methods.
    payload && {
      "content-type": payload.type,
      ...(length === undefined ? { "transfer-encoding": "chunked" } : { "content-length": length }),
    },
  );
  return { ...call, headers, url: credential?.query ? withQuery(url, credential.query) : url };
}

/** Returns if the call can be sent again. It renews for a stream too, or else every later upload would be refused. */
async function renewOrThrow({ payload }: Call, refusal: CliError, renew: () => Promise<boolean>): Promise<void> {
  if (!(await renew())) throw refusal;
  if (payload?.isRepeatable !== false) return;
  const { message, code, details } = refusal;
  const hint = "The credential has been renewed, but a stream cannot be sent twice. Run the command again.";
  throw new CliError(message, { code, hint, details });
}

/** A write goes out again only if it cannot have landed: it never left, or the server turned it away for its rate. */
function maySendAgain({ reads, payload }: Call, thrown: unknown): boolean {
  if (payload?.isRepeatable === false) return false;
  if (thrown instanceof TransportError) return thrown.breakage.isPassing && (reads || !thrown.breakage.wasSent);
  if (!(thrown instanceof CliError)) return false;
  const { status = 0 } = (thrown.details ?? {}) as { status?: number };
  return thrown.code === "rate_limited" || (reads && PASSING_STATUSES.includes(status));
}

/** In seconds. Chance spreads out the clients that failed together. */
function waitFor(thrown: unknown, retries: number): number {
  const { retryAfterSeconds = 0 } = ((thrown as CliError).details ?? {}) as { retryAfterSeconds?: number };
  return Math.max(retryAfterSeconds, Math.min(FIRST_WAIT_SECONDS * 2 ** retries, 8) * (0.5 + Math.random() / 2));
}
