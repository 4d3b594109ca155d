// The data that `rungrad openapi` writes. The compiler and this package both go by these types.
import type { Flag, Positional } from "@rungrad/core";

/** How an input's value gets into the request. */
export interface Binding {
  /** The name of the positional, for a path parameter, and otherwise that of the flag. */
  input: string;
  in: "path" | "query" | "querystring" | "header" | "cookie" | "body";
  /** The document's name for it. It is empty for a flag that is the whole body. */
  name: string;
  /** One of OpenAPI's styles, or `json` for a value that is sent as JSON text. Unless set, the place's default. */
  style?: string;
  /** Unless set, the style's default. */
  explode?: boolean;
  /** Reserved characters, and so slashes in a path, are sent as they are. */
  allowReserved?: boolean;
  /** The value is a path, and the file's content is a part of a multipart body. */
  file?: boolean;
  /** The media type of such a part. */
  contentType?: string;
  /** The outline of a JSON flag's value. */
  schema?: { type?: string | string[] };
}

/** What an operation takes as its body. */
export interface Body {
  /** The media type, unless `--content-type` gives another. */
  mediaType: string;
  required?: boolean;
  /** It is a file of any kind, so it goes as it is whatever its media type. */
  isBinary?: boolean;
  /** The fields that any body must have. */
  requiredFields?: string[];
}

/** How the pages of a list lead to each other. Fields of an answer are written with dots, as in `meta.next`. */
export interface Paging {
  /** The `Link` header, a URL in the answer, or a query parameter that takes a cursor, a page number or an offset. */
  by: "link" | "url" | "cursor" | "page" | "offset";
  /** The field that holds the list, unless the answer is the list. */
  items?: string;
  /** The query parameter to set. */
  parameter?: string;
  /** The field that holds the next URL or cursor. */
  next?: string;
  /** The field of the last item that is the next cursor. */
  last?: string;
  /** The field that is false on the last page. */
  more?: string;
  /** The number of the first page, if it is not 1. */
  first?: number;
}

/** Where the credential goes, if it is not a bearer token. `prefix` is a word in front of it, such as `Token`. */
export type Security = { in: "basic" } | { in: "header" | "query" | "cookie"; name: string; prefix?: string };

/** The fields of a command that are data. */
export interface Declaration {
  name: string;
  summary: string;
  description?: string;
  deprecated?: string;
  hidden?: boolean;
  examples: string[];
  args: Positional[];
  flags: Record<string, Flag>;
  requiresAuth?: boolean;
  mcp?: boolean;
}

/** One operation of an API, with its command. */
export interface Operation {
  command: Declaration;
  id: string;
  method: string;
  /** The document's key under `paths`. */
  url: string;
  effect: "read" | "write" | "destructive";
  inputs: Binding[];
  body?: Body;
  accept?: string;
  /** The answer is bytes, or a list that prints as a table, or else any JSON. */
  answer?: "raw" | "list";
  columns?: string[];
  paging?: Paging;
  /** The same path has a GET, which needs these flags and no others. */
  lookUp?: string[];
  /** A server of its own. */
  server?: string;
  security?: Security;
  /** The place of its result's schema among those of its group. */
  result?: number;
}

/** What holds for all of an API. */
export interface Api {
  baseUrl?: string;
  security?: Security;
}
