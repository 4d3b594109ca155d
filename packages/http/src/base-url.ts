import { type BaseContext, UsageError } from "@rungrad/core";
import { settingsOf } from "./settings.js";

/** The base URL of a run, with a slash at its end: that of `--api-url`, or else the plugin's, or none. */
export function baseUrlOf(context: BaseContext): string | undefined {
  const { userUrl, options } = settingsOf(context);
  if (userUrl !== undefined) return asBaseUrl(userUrl, "--api-url");
  return options.baseUrl ? asBaseUrl(options.baseUrl, "The tool's base URL") : undefined;
}

export function asBaseUrl(text: string, subject: string): string {
  const url = URL.parse(text);
  if (!url || !isHttp(url) || url.username || url.password || url.search || url.hash) {
    // It is not quoted, since it may hold a password.
    throw new UsageError(`${subject} must be an http or https URL, without a password or a query.`, {
      hint: "Give --api-url in full, as in https://example.com/api.",
    });
  }
  return url.origin + url.pathname.replace(/\/*$/, "/");
}

export function isHttp({ protocol }: URL): boolean {
  return protocol === "http:" || protocol === "https:";
}
