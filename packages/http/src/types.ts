import type { BaseContext } from "@rungrad/core";

/** Text that is percent-encoded already, such as `a,b` in one of OpenAPI's styles. It still stays in its place. */
export interface Encoded {
  encoded: string;
}

/** A value in a path, a query or a form. In a query or a form, `null` and `undefined` are left out. */
export type Value = string | number | bigint | boolean | Date | Encoded | null | undefined;

/** Names with values, where a list repeats its name, or pairs in the order in which they are sent. */
export type Query = Readonly<Record<string, Value | readonly Value[]>> | Iterable<readonly [string, Value]>;

/** One part of a multipart body. */
export interface Part {
  name: string;
  value: string | Uint8Array | Blob | AsyncIterable<Uint8Array>;
  /** For all but text it is the name of the `File`, or else the part's, unless set. */
  filename?: string;
  contentType?: string;
}

/** What carries the credential in a request. Every value becomes a secret. */
export interface CredentialPlaces {
  headers?: Readonly<Record<string, string>>;
  query?: Readonly<Record<string, string>>;
  cookies?: Readonly<Record<string, string>>;
}

/** How the credential is sent. For `basic` it is `user:password`, or a user alone. With `false` none is sent. */
export type Authorize =
  | "bearer"
  | "basic"
  | { header: string; prefix?: string }
  | { query: string }
  | { cookie: string }
  | ((token: string, context: BaseContext) => CredentialPlaces | Promise<CredentialPlaces>)
  | false;

/** What can be set for the whole tool, and again for one call. */
interface CommonOptions {
  /** How the credential is sent. It is `bearer` unless set. */
  authorize?: Authorize;
  /** Headers to send. One that is `undefined` is left out. */
  headers?: Readonly<Record<string, string | number | boolean | undefined>>;
  /** Seconds to wait. For the tool it is the default of `--timeout`, 30 unless set. A call's replaces the flag. */
  timeout?: number;
  /** How often a request that is safe to repeat is tried again. It is 2 unless set. */
  retries?: number;
  /** The longest `Retry-After` that is waited for, in seconds. It is 20 unless set. */
  maxRetryWait?: number;
  /** The largest parsed answer, after decompression. It is 64 MiB unless set. A call's also bounds a stream. */
  maxBytes?: number;
  /** Reads JSON in place of the client's own parser, which gives a long integer as a bigint and rounds decimals. */
  parseJson?(text: string): unknown;
}

/** The options of the plugin. */
export interface HttpOptions extends CommonOptions {
  /** The API's URL, for runs that have no `--api-url`. */
  baseUrl?: string;
}

/** The options of one call. */
export interface RequestOptions extends CommonOptions {
  /** Values for the path. `{name}` stays one segment, and `{+name}` keeps its slashes. */
  params?: Readonly<Record<string, unknown>>;
  query?: Query;
  /**
   * Bytes, a `Blob` and a stream are sent as they are, as is a string that has a `contentType`. `URLSearchParams` and
   * `FormData` are forms. All else is sent as JSON.
   */
  body?: unknown;
  /** A body of the type `application/x-www-form-urlencoded`. */
  form?: Query;
  /** A body of the type `multipart/form-data`. */
  multipart?: readonly Part[];
  /** The media type of the body, in place of the one that its kind gives. */
  contentType?: string;
  /** Says that this call changes nothing, whatever its method. It is then allowed in `plan`, and is retried. */
  reads?: boolean;
  /** How the credential is sent if neither the call nor the plugin has an `authorize`. */
  defaultAuthorize?: Authorize;
  /** Another base URL for this call. */
  server?: string | URL;
  /** Lets `server` have the credential, although it has another origin than the tool's base URL. */
  trustServer?: boolean;
  /** Cancels the call, as the run's signal does. A call that has one is sent even after an interruption. */
  signal?: AbortSignal;
}

/** A successful answer. */
export interface Answer<Body = unknown> {
  status: number;
  /** By name, in lower case. Those that came twice are joined by commas. */
  headers: Readonly<Record<string, string | undefined>>;
  /** Where it came from, after redirects. */
  url: string;
  body: Body;
}

/** A place in a page: keys joined by dots or in a list, where `-1` is a list's last item, or a function. */
export type Field = string | readonly string[] | ((page: Answer) => unknown);

/** The options of `items`. It follows `Link: rel="next"` unless it has one of `next`, `cursor`, `page` and `offset`. */
export interface ItemsOptions<Item = unknown> extends RequestOptions {
  /** It is GET unless set. Any other needs `reads: true` in a command that only reads. */
  method?: string;
  /** Where a page has its items. Unless set, the page is the list, or is an object with just one list. */
  list?: Field;
  /** Where a page has the URL of the next one. */
  next?: Field;
  /** The parameter that takes the cursor, and where a page has the next one. */
  cursor?: { param: string; from: Field };
  /** The parameter that takes a page's number. The first is 1 unless set. */
  page?: { param: string; start?: number };
  /** The parameter that takes the number of items to skip. The first is 0 unless set. */
  offset?: { param: string; start?: number };
  /** The parameter that takes the size of a page, and the size to ask for. */
  pageSize?: { param: string; size: number };
  /** Where those parameters go: in the query unless set, or among the fields of a JSON body. */
  pagingIn?: "query" | "body";
  /** Where a page says whether more follow. */
  hasMore?: Field;
  /** Where a page has the number of all items. It is the header `X-Total-Count` unless set. */
  total?: Field;
  /** Checks or converts each item, as a schema's `parse` does. */
  item?(json: unknown): Item;
  /** Stops after this many items. */
  limit?: number;
}

/** The items of all pages. No page is fetched before one of its items is wanted. */
export interface Items<Item = unknown> extends AsyncIterable<Item> {
  /** Whether items are left after those given so far, in the last page or in one that may follow it. */
  readonly more: boolean;
  /** The number of all items, once a page has told it. */
  readonly total: number | undefined;
}

type Call = <Body = unknown>(path: string, options?: RequestOptions) => Promise<Body>;

/** A client for the tool's API. A path is below the base URL, or is a whole URL. A failure throws a `CliError`. */
export interface Client {
  /** The base URL of this run, with a slash at its end. */
  readonly baseUrl: string | undefined;
  /** The URL that a call would go to, for a plan to show. */
  url(path: string, options?: RequestOptions): string;
  /** Sends a GET, and gives the parsed answer. An empty one is `null`. */
  get: Call;
  /** Sends a POST, and gives the parsed answer. */
  post: Call;
  /** Sends a PUT, and gives the parsed answer. */
  put: Call;
  /** Sends a PATCH, and gives the parsed answer. */
  patch: Call;
  /** Sends a DELETE, and gives the parsed answer. */
  delete: Call;
  /** Sends any method, and gives the status and the headers along with the parsed answer. */
  request<Body = unknown>(method: string, path: string, options?: RequestOptions): Promise<Answer<Body>>;
  /** Like `request`, but the body is bytes as they come. */
  stream(method: string, path: string, options?: RequestOptions): Promise<Answer<AsyncIterable<Uint8Array>>>;
  /** The bytes of an answer as they come. The request, a GET unless set, is sent when the first are wanted. */
  bytes(path: string, options?: RequestOptions & { method?: string }): AsyncIterable<Uint8Array>;
  /** The items of a list that comes in pages. */
  items<Item = unknown>(path: string, options?: ItemsOptions<Item>): Items<Item>;
}
