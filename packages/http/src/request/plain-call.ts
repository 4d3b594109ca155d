import { type BaseContext, UsageError } from "@rungrad/core";
import { settingsOf } from "../settings.js";
import { ACCEPTED_ENCODINGS } from "../transport/decompression.js";
import type { RequestOptions } from "../types.js";
import { payloadOf } from "./body.js";
import type { Call } from "./call.js";
import { mergeHeaders } from "./headers.js";

/** A longer timer would fire at once. */
const MAX_TIMER_SECONDS = 2_000_000;

/** A call with the tool's limits, and with no credential. */
export async function plainCall(
  context: BaseContext,
  givenMethod: string,
  url: URL,
  options: RequestOptions,
  isStreamed: boolean,
): Promise<Call> {
  const { options: tool, timeout } = settingsOf(context);
  const { name, version } = context.cli;
  const method = givenMethod.toUpperCase();
  if (!/^[A-Z-]+$/.test(method)) throw new UsageError(`"${givenMethod}" is not an HTTP method.`);
  const headers = mergeHeaders(
    {
      "user-agent": `${encodeURIComponent(name)}/${encodeURIComponent(version)}`,
      "accept-encoding": isStreamed ? "identity" : ACCEPTED_ENCODINGS,
    },
    options.headers,
  );
  // A signal of its own lets a call clean up after an interruption.
  const runSignals = options.signal && context.signal.aborted ? [] : [context.signal];
  return {
    method,
    url,
    headers,
    payload: await payloadOf(options, options.contentType ?? headers["content-type"]),
    reads: options.reads === true || method === "GET" || method === "HEAD",
    timeout: Math.min(options.timeout ?? timeout, MAX_TIMER_SECONDS),
    isStreamed,
    signals: runSignals.concat(options.signal ?? []),
    retries: options.retries ?? tool.retries ?? 2,
    maxRetryWait: options.maxRetryWait ?? tool.maxRetryWait ?? 20,
  };
}
