import { httpError } from "@rungrad/core";
import { afterEach, expect, test, vi } from "vitest";

const date = "Sun, 06 Nov 2022 08:49:00 GMT";
const epoch = Date.parse(date) / 1000;
const errorOf = (status, headers) => httpError(new Response(null, { status, headers }));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each([
  [401, {}, "unauthenticated", undefined],
  [403, {}, "forbidden", undefined],
  [403, { "x-ratelimit-remaining": "12", "x-ratelimit-reset": "60" }, "forbidden", undefined],
  [403, { "retry-after": "30", "x-ratelimit-remaining": "12" }, "rate_limited", 30],
  [403, { "retry-after": "0" }, "rate_limited", 0],
  [403, { date, "x-ratelimit-remaining": "0", "x-ratelimit-reset": `${epoch + 90}` }, "rate_limited", 90],
  [403, { ratelimit: '"day";r=0;t=5' }, "rate_limited", 5],
  [404, { "x-ratelimit-remaining": "0" }, "not_found", undefined],
  [400, {}, "invalid", undefined],
  [422, {}, "invalid", undefined],
  [409, {}, "conflict", undefined],
  [412, {}, "conflict", undefined],
  [405, {}, "upstream", undefined],
  [429, {}, "rate_limited", undefined],
  [503, { "x-ratelimit-reset": "60" }, "upstream", undefined],
  [503, { "retry-after": "120" }, "upstream", 120],
])("HTTP %i with %j is %s", (status, headers, code, retryAfterSeconds) => {
  const error = errorOf(status, headers);
  expect([error.code, error.details]).toEqual([code, { status, retryAfterSeconds }]);
});

test.each([
  [{ "retry-after": "1.2" }, 2],
  [{ "retry-after": "30, 45" }, 45],
  [{ "retry-after": "Sun, 06 Nov 2022 08:49:37 GMT" }, 37],
  [{ "retry-after": "Sunday, 06-Nov-22 08:49:37 GMT" }, 37],
  [{ "retry-after": "Sun Nov  6 08:49:37 2022" }, 37],
  [{ "retry-after": "Thu, 01 Jan 1970 00:00:00 GMT" }, 0],
  [{ "retry-after": `${epoch + 8}` }, 8],
  [{ "retry-after": "-5" }, undefined],
  [{ "retry-after": "soon 1" }, undefined],
  [{ "retry-after": "1.2.3", "x-ratelimit-reset": "9" }, 9],
  [{ "retry-after": "60", "retry-after-ms": "1500" }, 2],
  [{ "x-ms-retry-after-ms": "100" }, 1],
  [{ "retry-after": "3", "x-ratelimit-remaining": "0", "x-ratelimit-reset": "60" }, 3],
  [{ "x-ratelimit-reset": "60" }, 60],
  [{ "x-ratelimit-reset": `${epoch + 4}.25` }, 5],
  [{ "x-ratelimit-reset": `${(epoch + 7) * 1000}` }, 7],
  [{ "x-ratelimit-reset": "2022-11-06T08:50Z" }, 60],
  [{ "x-ratelimit-reset": "2022-11-06T09:50:00+01:00" }, 60],
  [{ "x-ratelimit-reset": "2022-11-06T08:50:00" }, 60],
  [{ "x-ratelimit-reset": "Sun Nov 06 2022 09:50:00 GMT+0100 (Central European Standard Time)" }, 60],
  [{ "x-ratelimit-reset": `${epoch + 99}`, "x-ratelimit-reset-after": "4.25" }, 5],
  [{ "x-ratelimit-remaining": "14", "x-ratelimit-reset": `${epoch + 3000}` }, undefined],
  [{ "x-rate-limit-remaining": "0.0", "x-rate-limit-reset": `${epoch + 15}` }, 15],
  [{ "ratelimit-reset": "50" }, 50],
  [{ ratelimit: "limit=100, remaining=0, reset=42" }, 42],
  [{ ratelimit: '"a;t=1, b";r=0;t=30, "day";r=900;t=8000, "hour"; t=70; r=0' }, 70],
  [{ "x-ratelimit-reset-requests": "20ms", "x-ratelimit-reset-tokens": "6m0s" }, 360],
  [{ "x-ratelimit-reset-requests": "1h2m3.5s" }, 3724],
  [{ "x-ratelimit-remaining-requests": "0", "x-ratelimit-reset-requests": "2s", "x-ratelimit-reset-tokens": "1m" }, 2],
])("%j is a wait of %s seconds, in any time zone", (headers, seconds) => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  const { details, hint } = errorOf(429, { date, ...headers });
  expect(details.retryAfterSeconds).toBe(seconds);
  expect(hint).toBe(seconds === undefined ? "Try again later." : `Try again in ${seconds} s.`);
});

test("without a Date header, the local clock measures the wait", () => {
  vi.setSystemTime(date);
  expect(errorOf(429, { "x-ratelimit-reset": `${epoch + 20}` }).details.retryAfterSeconds).toBe(20);
});
