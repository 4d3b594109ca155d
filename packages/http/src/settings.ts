import type { BaseContext, Flags, Plugin } from "@rungrad/core";
import type { HttpOptions } from "./types.js";

const MAX_TIMEOUT_SECONDS = 86_400;

/** The plugin carries its options, since that is all that a service can find through its context. */
export interface HttpPlugin extends Plugin {
  httpOptions: HttpOptions;
  globalFlags: ReturnType<typeof flagsFor>;
}

/** A Standard Schema written out, since a schema library would cost more to load than a request does. */
function schemaOf<Value>(message: string, isValid: (value: Value) => boolean) {
  const validate = (value: unknown) =>
    isValid(value as Value) ? { value: value as Value } : { issues: [{ message }] };
  return { "~standard": { version: 1 as const, vendor: "rungrad", validate } };
}

const seconds = schemaOf<number>(
  `expected more than 0 and at most ${MAX_TIMEOUT_SECONDS}`,
  (value) => value > 0 && value <= MAX_TIMEOUT_SECONDS,
);

// A schema's error quotes the value. So one that may hold a password or a key is left for `baseUrlOf` to refuse.
const address = schemaOf<string>("expected an http or https URL", (text) => /^https?:\/\/[^\s/]|[@?]/i.test(text));

export function flagsFor({ baseUrl, timeout = 30 }: HttpOptions) {
  return {
    // The base URL is not its `default`, because a URL that the user gave is trusted further.
    "api-url": {
      type: "string",
      env: "<TOOL>_API_URL",
      config: "api-url",
      schema: address,
      description: baseUrl ? `The API's URL, in place of ${baseUrl}` : "The API's URL",
    },
    timeout: {
      type: "number",
      default: timeout,
      config: "timeout",
      schema: seconds,
      description: "Seconds to wait for each request",
    },
    trace: { type: "boolean", description: "Log each request and its answer, without secrets" },
  } as const satisfies Flags;
}

/** The plugin's options, and the values of its flags in this run. */
export function settingsOf({ cli, globals }: BaseContext) {
  const plugin = cli.plugins?.find((candidate): candidate is HttpPlugin => "httpOptions" in candidate);
  if (!plugin) throw new TypeError(`${cli.name} uses the HTTP client, so it needs http() among its plugins.`);
  const flags = globals(plugin.globalFlags);
  return {
    options: plugin.httpOptions,
    userUrl: flags["api-url"] as string | undefined,
    timeout: Number(flags.timeout),
    isTraced: flags.trace === true,
  };
}
