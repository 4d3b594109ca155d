import { CliError } from "@rungrad/core";
import type { Client } from "@rungrad/http";
import { type Item, type Items, isItem, knownFieldsFirst } from "./item.js";

const PAGING = {
  list: "items",
  total: "total",
  cursor: { param: "cursor", from: "next" },
  pageSize: { param: "limit", size: 100 },
};

/** A number with a fraction, an exponent or 16 digits. Without one, the built-in parser is exact. */
const ROUNDABLE = /[:,[]\s*-?(?:\d+[.eE][\d+eE-]+\s*[,\]}]|\d{16})/;

/** An item may have fields of others, and no number in them is to be rounded. */
const EXACT = {
  parseJson: async (text: string) =>
    ROUNDABLE.test(text) ? (await import("./exact-json.js")).parseExact(text) : JSON.parse(text),
};

/** Items behind rgref's HTTP API. */
export function apiStore(client: Client): Items {
  return {
    list: (limit) => client.items("items", { ...PAGING, ...EXACT, limit, item: asItem }),
    create: (name) => client.post("items", { ...EXACT, body: { name } }).then(asItem),
    delete: (id) => client.delete("items/{id}", { ...EXACT, params: { id } }).then(asItem),
  };
}

function asItem(json: unknown): Item {
  if (isItem(json)) return knownFieldsFirst(json);
  throw new CliError("The server answered, but not as the rgref API does.", { code: "upstream" });
}
