import { type BaseContext, CliError } from "@rungrad/core";
import { runOf } from "@rungrad/core/host";

/** A page that a server names for the user. A program may be started with it, so it must be a web address. */
export function pageAt(address: string, issuer: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol === "https:" || url?.protocol === new URL(issuer).protocol) return url;
  throw new CliError("The login server named a page that has no https: address.", { code: "upstream" });
}

/** Logs a line even under `--quiet`, since the login cannot go on unless somebody reads it. */
export function announce(context: BaseContext, line: string): void {
  const { host } = runOf(context);
  host.log(host.redactor.redact(line).replace(/[\p{Cc}\p{Cf}]/gu, ""));
}
