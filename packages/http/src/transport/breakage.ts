// The ways in which an exchange can break, in words that go on from the server's name.
import { TransportError } from "./transport.js";

const PASSING_CODES = /^(ECONNRESET|ECONNREFUSED|ECONNABORTED|EPIPE|EAI_AGAIN|ERR_STREAM_PREMATURE_CLOSE)$/;

/** It is not tried again, because the caller has said how long to wait. */
export function timedOut(seconds: number, wasSent: boolean, hasBegun: boolean): TransportError {
  const problem = `did not ${hasBegun ? "finish its answer" : "answer"} within ${seconds} s`;
  return new TransportError(problem, { wasSent, isPassing: false, hint: "To wait longer, raise --timeout." });
}

export function proxyRefusal(status: number): TransportError {
  return new TransportError(`cannot be reached, because the proxy answered with HTTP ${status}`, {
    wasSent: false,
    isPassing: status >= 502,
    hint: "Check HTTPS_PROXY and NO_PROXY.",
  });
}

export function noAnswer(cause: NodeJS.ErrnoException, wasSent: boolean): TransportError {
  const { code = "", message } = cause;
  // OpenSSL's own message is a line of its source.
  const reason = code === "EPROTO" ? "it does not speak TLS as expected" : message.trim() || code;
  return new TransportError(`${wasSent ? "gave no answer" : "cannot be reached"} (${reason})`, {
    wasSent,
    isPassing: PASSING_CODES.test(code),
    hint: /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code)
      ? "If you trust the issuer of its certificate, name a file with the issuer's own in NODE_EXTRA_CA_CERTS."
      : undefined,
    cause,
  });
}

export function brokenAnswer(cause?: NodeJS.ErrnoException): TransportError {
  const isCut = !cause || PASSING_CODES.test(cause.code ?? "");
  const problem = isCut ? "broke off its answer" : `sent a damaged answer (${cause.message})`;
  return new TransportError(problem, { wasSent: true, isPassing: isCut, cause });
}
