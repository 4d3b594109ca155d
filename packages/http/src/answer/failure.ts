import { CliError, httpError } from "@rungrad/core";
import type { Call } from "../request/call.js";
import { type Incoming, TransportError } from "../transport/transport.js";
import { requestIdOf } from "./request-id.js";

/** How far a call has come. */
export interface Progress {
  first: Call;
  /** Whether the server has reported success. */
  isAccepted: boolean;
}

const WHAT_WAS_DONE = {
  true: "The server accepted the request, so do not send it again.",
  unknown: "The change may have been made all the same, so it was not sent again. Look before you retry.",
};

/** The error for an answer that reports a failure, with the server's own reason. */
export async function statusError(incoming: Incoming): Promise<CliError> {
  const { status, headers } = incoming;
  const { message, code, hint, details } = httpError({ status, headers: { get: (name) => headers[name] ?? null } });
  const { reason, body } = await (await import("./reason.js")).explanationOf(incoming);
  const requestId = requestIdOf(incoming);
  const summary = requestId ? message.replace(/\)\.$/, () => `, request ${requestId}).`) : message;
  return new CliError(reason ? `${summary.slice(0, -1)}: ${reason}${/[.!?…]$/.test(reason) ? "" : "."}` : summary, {
    code,
    hint,
    details: { ...(details as object), requestId, body },
  });
}

/** A call's own signal may come from `AbortSignal.timeout`. */
export function isTimeout(reason: unknown): boolean {
  return (reason as Error | undefined)?.name === "TimeoutError";
}

/** What a call throws. For a write it says whether the change may have been made. */
export function failureOf(thrown: unknown, call: Call, { first, isAccepted }: Progress): unknown {
  const broken = isTimeout(thrown)
    ? new TransportError("did not answer in time", { wasSent: true, isPassing: false })
    : thrown;
  const applied = first.reads ? false : isAccepted || (mayHaveLanded(broken) && "unknown");
  const error = broken instanceof TransportError ? networkError(broken, call) : broken;
  if (!applied || !(error instanceof CliError)) return error;
  const { message, code, hint, details, cause } = error;
  return new CliError(`${message} ${WHAT_WAS_DONE[`${applied}`]}`, {
    code,
    // The advice for a server's failure is to try again.
    hint: hint?.startsWith("Try again") ? undefined : hint,
    details: { ...(details as object), applied },
    cause,
  });
}

function networkError({ message, breakage: { hint, cause } }: TransportError, { url }: Call): CliError {
  return new CliError(`${url.origin} ${message}.`, { code: "network", hint, cause });
}

function mayHaveLanded(thrown: unknown): boolean {
  if (thrown instanceof TransportError) return thrown.breakage.wasSent;
  const { status = 0 } = ((thrown as Partial<CliError> | undefined)?.details ?? {}) as { status?: number };
  return status >= 500 || status === 302;
}
