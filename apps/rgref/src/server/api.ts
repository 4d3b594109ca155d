import type { IncomingMessage, RequestListener } from "node:http";
import { json } from "node:stream/consumers";
import { numberOf } from "../item-id.js";
import { addItem, type Inventory, removeItem } from "../items/inventory.js";
import { inputs } from "../schemas.js";

const MAX_PAGE_SIZE = 100;

type Answer = [status: number, body: object];

/** rgref's HTTP API over items in memory. `failWith`, or a path that starts `/fail/STATUS`, forces a failure. */
export function apiListener(inventory: Inventory, failWith?: number): RequestListener {
  let requests = 0;

  async function answer(request: IncomingMessage): Promise<Answer> {
    const { pathname, searchParams } = new URL(request.url ?? "/", "http://localhost");
    const forced = Number(/^\/fail\/([45]\d\d)\//.exec(pathname)?.[1] ?? failWith);
    if (forced) return [forced, { error: "This failure was asked for." }];

    const [, collection, id] = pathname.split("/");
    switch (`${request.method} ${collection}${id ? "/id" : ""}`) {
      case "GET me":
        return request.headers.authorization ? [200, { user: "demo" }] : [401, { error: "No credential." }];
      case "GET items":
        return [200, pageOf(inventory, searchParams)];
      case "POST items":
        return [201, addItem(inventory, inputs.name.parse(((await json(request)) as { name: unknown }).name))];
      case "DELETE items/id":
        return [200, removeItem(inventory, decodeURIComponent(id ?? ""))];
      default:
        return [404, { error: "No such route." }];
    }
  }

  return async (request, response) => {
    const [status, body] = await answer(request).catch(
      ({ code, message }): Answer => [code === "not_found" ? 404 : 400, { error: message }],
    );
    const headers = { "content-type": "application/json", "x-request-id": `req-${++requests}` };
    response
      .writeHead(status, status === 429 ? { ...headers, "retry-after": "30" } : headers)
      .end(JSON.stringify(body));
  };
}

/** The cursor is the last id seen, so a deletion between two pages skips nothing. */
function pageOf({ items }: Inventory, query: URLSearchParams): object {
  const after = numberOf(query.get("cursor") ?? "") ?? 0;
  const start = items.findIndex(({ id }) => Number(numberOf(id)) > after);
  const size = Math.min(Math.max(Number(query.get("limit")) || MAX_PAGE_SIZE, 1), MAX_PAGE_SIZE);
  const page = start < 0 ? [] : items.slice(start, start + size);
  const last = page.at(-1);
  return { items: page, total: items.length, next: last && last !== items.at(-1) ? last.id : null };
}
