import { CliError } from "@rungrad/core";
import * as oauth from "oauth4webapi";

const REFUSALS = ["access_denied", "expired_token", "invalid_grant", "bad_refresh_token"];

/** Runs a step of a flow, and words what the library throws. Its causes hold whole answers, and are left behind. */
export async function explained<T>(issuer: string, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    const subject = `The login server ${new URL(issuer).origin}`;
    if (error instanceof oauth.ResponseBodyError || error instanceof oauth.AuthorizationResponseError) {
      const { error: reason, error_description: description } = error;
      const isRefusal = REFUSALS.includes(reason);
      throw new CliError(`${subject} said ${reason}${description ? ` (${description})` : ""}.`, {
        code: isRefusal ? "unauthenticated" : "upstream",
        hint: isRefusal ? "Log in again." : undefined,
        details: { reason },
      });
    }
    if (!String((error as NodeJS.ErrnoException)?.code).startsWith("OAUTH_")) throw error;
    const { message, cause } = error as Error;
    const status = cause instanceof Response ? `, HTTP ${cause.status}` : "";
    throw new CliError(`${subject} gave an answer that cannot be used (${message}${status}).`, { code: "upstream" });
  }
}

/** The error for a login that cannot be used or continued. */
export function loginEnded(message: string): CliError {
  return new CliError(message, { code: "unauthenticated", hint: "Log in again." });
}

/** The server's own code for an error that `explained` threw. */
export function reasonOf(error: unknown): string | undefined {
  return error instanceof CliError ? (error.details as { reason?: string } | undefined)?.reason : undefined;
}
