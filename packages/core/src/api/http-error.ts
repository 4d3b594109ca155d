import { CliError } from "@rungrad/envelope";

/** The parts of a `fetch` response that `httpError` reads. */
export interface HttpResponse {
  status: number;
  headers: { get(name: string): string | null };
}

type Headers = HttpResponse["headers"];

/**
 * Turns a failed HTTP response into `unauthenticated`, `forbidden`, `not_found`, `conflict`, `invalid`,
 * `rate_limited` or `upstream`.
 */
export function httpError({ status, headers }: HttpResponse, message?: string): CliError {
  const error = (code: string, problem: string, hint?: string, more?: object) =>
    new CliError(message ?? `${problem} (HTTP ${status}).`, { code, hint, details: { status, ...more } });
  const passing = (code: string, problem: string, wait: number | undefined) =>
    wait === undefined
      ? error(code, problem, "Try again later.")
      : error(code, problem, `Try again in ${wait} s.`, { retryAfterSeconds: wait });

  const inMilliseconds = headers.get("retry-after-ms") ?? headers.get("x-ms-retry-after-ms");
  const asked = longestWait([`${inMilliseconds}ms`], headers) ?? longestWait([headers.get("retry-after")], headers);
  const quotas = quotasOf(headers);
  const spent = quotas.filter(([left]) => left && Number(left) <= 0);

  // GitHub and others report a limit as 403.
  if (status === 429 || (status === 403 && (asked !== undefined || spent.length > 0))) {
    // A quota with some left is not the limit that was met, so its reset says nothing.
    const resets = (spent.length > 0 ? spent : quotas.filter(([left]) => !left)).map(([, reset]) => reset);
    return passing("rate_limited", "The server received too many requests", asked ?? longestWait(resets, headers));
  }
  if (status === 401) return error("unauthenticated", "The server wants a valid credential", "Check your credential.");
  if (status === 403) return error("forbidden", "The server does not allow this", "Check what your credential may do.");
  if (status === 404 || status === 410) return error("not_found", "The server has no such thing");
  if (status === 409 || status === 412) return error("conflict", "The request conflicts with what the server has");
  if (status === 400 || status === 422) return error("invalid", "The server found the request invalid");
  if (status >= 500) return passing("upstream", "The server failed", asked);
  return error("upstream", "The server refused the request");
}

type Field = string | null | undefined;

function quotasOf(headers: Headers): [left: Field, reset: Field][] {
  const pair = (prefix: string, unit = ""): [Field, Field] => [
    headers.get(`${prefix}-remaining${unit}`),
    headers.get(`${prefix}-reset-after`) ?? headers.get(`${prefix}-reset${unit}`),
  ];
  // The IETF field is `"name";r=0;t=30` for each policy, and was `limit=9, remaining=0, reset=30` in an older draft.
  const field = headers.get("ratelimit")?.replace(/"(\\.|[^"\\])*"/g, "") ?? "";
  const policies = field.includes("reset=") ? [field] : field.split(",");
  return [
    ...["ratelimit", "x-ratelimit", "x-rate-limit"].map((prefix) => pair(prefix)),
    ...["-requests", "-tokens"].map((unit) => pair("x-ratelimit", unit)),
    ...policies.map((policy): [Field, Field] => [
      /\b(?:r|remaining)=(\d+)/.exec(policy)?.[1],
      /\b(?:t|reset)=([\d.]+)/.exec(policy)?.[1],
    ]),
  ];
}

/** In whole seconds, rounded up. A moment is measured by the server's clock, since ours may differ. */
function longestWait(fields: Field[], headers: Headers): number | undefined {
  const now = momentOf(headers.get("date") ?? "") || Date.now() / 1000;
  const waits = fields.map((field) => secondsOf(field?.trim() ?? "", now)).filter(Number.isFinite);
  return waits.length > 0 ? Math.ceil(Math.max(0, ...waits)) : undefined;
}

const UNIT_SECONDS = { h: 3600, m: 60, s: 1, ms: 0.001 };

function secondsOf(text: string, now: number): number {
  // A header that was sent twice arrives as a list.
  if (/^[\d.]+(, *[\d.]+)*$/.test(text)) {
    const number = Math.max(...text.split(",").map(Number));
    // No wait is 31 years long, so such a number is a Unix time, in seconds or milliseconds.
    return number < 1e9 ? number : (number < 1e12 ? number : number / 1000) - now;
  }
  if (!/^([\d.]+(ms|[hms]))+$/.test(text)) return momentOf(text) - now;
  return [...text.matchAll(/([\d.]+)(\D+)/g)].reduce(
    (sum, [, count, unit]) => sum + Number(count) * UNIT_SECONDS[unit as keyof typeof UNIT_SECONDS],
    0,
  );
}

/** `Date.parse` makes a date of almost any text, and takes one that names no zone as local. */
function momentOf(text: string): number {
  if (!/\d:\d\d/.test(text)) return Number.NaN;
  return Date.parse(/:\d\d(\.\d+)?( \d{4})?$/.test(text) && !/[+-]\d\d:\d\d$/.test(text) ? `${text}Z` : text) / 1000;
}
