import { type BaseContext, UsageError } from "@rungrad/core";

/** The origin that a run talks to, in one spelling, or `null` if it talks to none. */
export async function serverOf(context: BaseContext): Promise<string | null> {
  const given = String((await context.cli.auth?.server?.(context)) ?? "");
  return given === "" ? null : originOf(given);
}

export function originOf(given: string): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  // `origin` is "null" for most schemes but HTTP, which would make all their servers one.
  if (url?.host) return `${url.protocol}//${url.host.toLowerCase()}`;
  // A socket, as in unix:///run/tool.sock, has only its path to go by.
  if (url?.pathname.startsWith("/")) return `${url.protocol}//${url.pathname}`;
  // It is not quoted, since it may hold a password.
  throw new UsageError("The server's address is not a URL.", { hint: "Write it in full, as in https://example.com." });
}
