import { type BaseContext, UsageError } from "@rungrad/core";
import { globalFlags } from "./global-flags.js";

/** The API that the caller has named, if any. Requests and the stored credential both go by it. */
export function apiUrl({ globals }: BaseContext): URL | undefined {
  const url = globals(globalFlags)["api-url"];
  if (url === undefined) return undefined;
  const base = URL.canParse(url) ? new URL(url) : undefined;
  if (!base || !/^https?:$/.test(base.protocol) || base.username || base.password || base.search || base.hash) {
    throw new UsageError("--api-url must be an http or https URL, without a password or a query.");
  }
  base.pathname = base.pathname.replace(/\/*$/, "/");
  return base;
}
