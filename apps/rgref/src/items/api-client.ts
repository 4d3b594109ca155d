import { CliError, httpError, type MetaContext, UsageError } from "@rungrad/core";
import { messageOf } from "@rungrad/envelope";
import * as z from "zod/mini";
import { withDeadline } from "./deadline.js";
import { parseExact, wholeNumber } from "./exact-json.js";
import { type Item, type Items, itemSchema, knownFieldsFirst } from "./item.js";

const PAGE_SIZE = 100;
const MAX_REQUEST_IDS = 10_000;
const MAX_TIMEOUT_SECONDS = 3600;

const pageSchema = z.object({ items: z.array(itemSchema), total: wholeNumber, next: z.nullable(z.string()) });

export function apiClient(context: MetaContext, base: URL, timeout: number): Items & { user(): Promise<string> } {
  if (timeout <= 0 || timeout > MAX_TIMEOUT_SECONDS) {
    throw new UsageError(`--timeout must be more than 0 and at most ${MAX_TIMEOUT_SECONDS}.`);
  }
  const requestIds: (string | null)[] = [];
  let requests = 0;

  async function request<T>(method: string, path: string, schema: z.ZodMiniType<T>, body?: object): Promise<T> {
    const token = (await context.credential())?.token;
    try {
      const json = await withDeadline(timeout, context.signal, async (signal) => {
        // `fetch` drops the authorization header when a redirect leaves the origin. It would keep any other header.
        const response = await fetch(new URL(path, base), {
          method,
          headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
          body: body && JSON.stringify(body),
          signal,
        });
        // `item watch` makes requests without end.
        if (requestIds.push(response.headers.get("x-request-id")) > MAX_REQUEST_IDS) requestIds.shift();
        context.meta({ requests: ++requests, requestIds, status: response.status });
        const text = await bodyText(response, signal);
        if (!response.ok) throw httpError(response);
        return parseExact(text);
      });
      // The schema's copy of the data has lost any `__proto__` key.
      schema.parse(json);
      return json as T;
    } catch (cause) {
      if (cause instanceof CliError) throw cause;
      const hint = method === "GET" ? undefined : "The change may have been made all the same. Look before you retry.";
      throw new CliError(`${base.origin} ${whatWentWrong(cause, timeout)}.`, { code: "upstream", hint, cause });
    }
  }

  async function* list(limit = Number.POSITIVE_INFINITY): AsyncGenerator<Item> {
    let done = 0;
    const cursors = new Set<string>();
    for (let cursor: string | null = ""; cursor !== null && done < limit; ) {
      if (cursors.has(cursor)) throw new CliError("The server's pages go round in a circle.", { code: "upstream" });
      cursors.add(cursor);
      const query = new URLSearchParams({ limit: String(Math.min(PAGE_SIZE, limit - done)), cursor });
      const page: z.infer<typeof pageSchema> = await request("GET", `items?${query}`, pageSchema);
      const wanted = page.items.slice(0, limit - done);
      done += wanted.length;
      context.progress({ message: "Fetching items", done, total: Math.min(page.total, limit) });
      yield* wanted.map(knownFieldsFirst);
      cursor = page.next;
    }
  }

  return {
    list,
    create: (name) => request("POST", "items", itemSchema, { name }).then(knownFieldsFirst),
    delete: (id) => request("DELETE", `items/${encodeURIComponent(id)}`, itemSchema).then(knownFieldsFirst),
    user: async () => (await request("GET", "me", z.object({ user: z.string() }))).user,
  };
}

/** `fetch` holds its own tie to the signal weakly, so the read is given the signal too. */
async function bodyText({ body }: Response, signal: AbortSignal): Promise<string> {
  let text = "";
  for await (const part of body?.pipeThrough(new TextDecoderStream(), { signal }) ?? []) text += part;
  return text;
}

function whatWentWrong(cause: unknown, timeout: number): string {
  const { name } = cause as Error;
  if (name === "TimeoutError") return `did not answer within ${timeout} s`;
  return name === "TypeError"
    ? `cannot be reached (${messageOf(cause)})`
    : "gave an answer that is not of the rgref API";
}
