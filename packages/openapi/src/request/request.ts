import { type BaseContext, UsageError } from "@rungrad/core";
import { parseJson } from "@rungrad/envelope";
import { type Authorize, baseUrlOf, type Encoded, type RequestOptions } from "@rungrad/http";
import { isFields } from "../fields.js";
import type { Api, Binding, Operation, Security } from "../operation.js";
import { encodedPairs, encodeUnreserved, inline, pairsOf, percentEncode, textOf } from "./styles.js";

export type Context = BaseContext & { flags: Record<string, unknown>; args: Record<string, unknown> };

/** A call that is ready for the client. */
export interface Request {
  operation: Operation;
  path: string;
  options: RequestOptions;
  /** The body before it was encoded. */
  content?: unknown;
}

export async function requestOf(api: Api, operation: Operation, context: Context): Promise<Request> {
  const { url, inputs, accept, server, security, effect } = operation;
  const path = url.replace(/\{([^{}]+)\}/g, (_, name) => {
    const binding = inputs.find((one) => one.in === "path" && one.name === name);
    return `{${binding?.allowReserved ? "+" : ""}${binding?.input}}`;
  });
  const { content, ...body } = operation.body
    ? await (await import("./body.js")).bodyOf(operation, context)
    : { content: undefined };
  const parameters = parametersOf(operation, inputs, context);
  // Whoever names another server means all requests, and has not agreed to give the credential to a third.
  const usesOwnServer =
    server !== undefined && api.baseUrl !== undefined && baseUrlOf(context) === new URL(`${api.baseUrl}/`).href;
  const options: RequestOptions = {
    ...parameters,
    ...body,
    headers: { ...(accept && { accept }), ...parameters.headers },
    reads: effect === "read",
    defaultAuthorize: security && authorizeOf(security),
    ...(usesOwnServer && { server, trustServer: true }),
  };
  return { operation, path, options, content };
}

/** The value of a flag, or `undefined` if it was not given. */
export function givenValue({ command }: Operation, { input }: Binding, { flags }: Context): unknown {
  const value = flags[input];
  const { multiple, negatable, type } = command.flags[input] ?? {};
  if (!multiple || !Array.isArray(value)) return value;
  if (value.length === 0 && !negatable) return undefined;
  return type === "json" ? value.flat() : value;
}

/** Puts each of these inputs in its place in the path, the query or the headers. */
export function parametersOf(operation: Operation, bindings: readonly Binding[], context: Context) {
  const params: Record<string, Encoded> = {};
  const query: [string, Encoded][] = [];
  const headers: Record<string, string> = {};
  const cookies: string[] = [];
  for (const binding of bindings) {
    const value = binding.in === "path" ? positionalValue(binding, context) : givenValue(operation, binding, context);
    if (value === undefined) continue;
    if (binding.in === "path") {
      params[binding.input] = {
        encoded: inline(value, binding, binding.allowReserved ? encodeUnreserved : percentEncode),
      };
    } else if (binding.in === "query") query.push(...encodedPairs(value, binding));
    else if (binding.in === "querystring") query.push(...wholeQuery(value, binding));
    else if (binding.in === "header") headers[binding.name] = inline(value, binding, String);
    else if (binding.in === "cookie")
      cookies.push(...pairsOf(value, binding, cookieEncoder(binding)).map((pair) => pair.join("=")));
  }
  if (cookies.length > 0) headers.cookie = cookies.join("; ");
  return { params, query, headers };
}

/** The style `cookie` encodes nothing, but a semicolon would start another cookie. */
const cookieEncoder = ({ style }: Binding) =>
  style === "cookie" ? (text: string) => text.replaceAll(";", "%3B") : percentEncode;

function wholeQuery(value: unknown, binding: Binding): [string, Encoded][] {
  const fields = isFields(value) ? Object.entries(value) : [...new URLSearchParams(textOf(value))];
  return fields.flatMap(([name, one]) => encodedPairs(one, { name, allowReserved: binding.allowReserved }));
}

function positionalValue({ input, schema }: Binding, { args }: Context): unknown {
  const value = args[input];
  if (schema?.type === "array") return String(value).split(",");
  if (schema?.type !== "object") return value;
  try {
    const parsed = parseJson(String(value));
    if (isFields(parsed)) return parsed;
  } catch {
    // The error below says what is wanted.
  }
  throw new UsageError(`<${input}> must be a JSON object.`);
}

function authorizeOf(security: Security): Authorize {
  if (security.in === "basic") return "basic";
  const { name, prefix } = security;
  if (security.in !== "header") return security.in === "query" ? { query: name } : { cookie: name };
  // A credential that has a first word of its own needs no other.
  return (token) => ({ headers: { [name]: prefix && !token.includes(" ") ? `${prefix} ${token}` : token } });
}
