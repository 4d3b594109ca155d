import type { Answer } from "../types.js";

const REQUEST_ID = /^(x-([a-z]+-)?)?(request-?id|correlation-id)$/;

export function requestIdOf({ headers }: Pick<Answer, "headers">): string | undefined {
  return headers["x-request-id"] ?? headers[Object.keys(headers).find((name) => REQUEST_ID.test(name)) ?? ""];
}
