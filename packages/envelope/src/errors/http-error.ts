import { CliError } from "./cli-error.js";

/** The parts of a `fetch` response that `httpError` reads. */
export interface HttpResponse {
  status: number;
  headers: { get(name: string): string | null };
}

/** Turns a failed HTTP response into `unauthenticated`, `forbidden`, `not_found`, `rate_limited` or `upstream`. */
export function httpError({ status, headers }: HttpResponse, message?: string): CliError {
  const error = (code: string, problem: string, hint?: string, more?: object) =>
    new CliError(message ?? `${problem} (HTTP ${status}).`, { code, hint, details: { status, ...more } });

  // GitHub and others report a spent quota as 403.
  if (status === 429 || (status === 403 && headers.get("x-ratelimit-remaining") === "0")) {
    const retryAfterSeconds = secondsToWait(headers);
    const when = retryAfterSeconds === undefined ? "later" : `in ${retryAfterSeconds} s`;
    return error("rate_limited", "The server received too many requests", `Try again ${when}.`, { retryAfterSeconds });
  }
  if (status === 401) return error("unauthenticated", "The server wants a valid credential", "Check your credential.");
  if (status === 403) return error("forbidden", "The server does not allow this", "Check what your credential may do.");
  if (status === 404 || status === 410) return error("not_found", "The server has no such thing");
  if (status >= 500) return error("upstream", "The server failed", "Try again later.");
  return error("upstream", "The server refused the request");
}

const isWhole = (text: string) => /^\d+$/.test(text);

function secondsToWait(headers: HttpResponse["headers"]): number | undefined {
  const retryAfter = headers.get("retry-after") ?? "";
  if (isWhole(retryAfter)) return Number(retryAfter);
  const reset = headers.get("x-ratelimit-reset") ?? "";
  const moment = isWhole(reset) && !retryAfter ? Number(reset) * 1000 : Date.parse(retryAfter);
  return Number.isNaN(moment) ? undefined : Math.max(0, Math.ceil((moment - Date.now()) / 1000));
}
