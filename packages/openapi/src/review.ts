import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { CliError } from "@rungrad/core";
import { api as client } from "@rungrad/http";
import { identityOf } from "./columns.js";
import { type Fields, isFields } from "./fields.js";
import { type Context, parametersOf, type Request } from "./request/request.js";
import { Upload } from "./request/upload.js";

/** What a reviewer is shown besides the method and the URL. All of it goes into the plan's id. */
export async function reviewOf(request: Request, context: Context): Promise<object> {
  const { operation, options, content } = request;
  const { accept: _, ...headers } = options.headers ?? {};
  const isDelete = operation.method === "DELETE";
  const current = isDelete || isFields(content) ? await lookUp(request, context) : undefined;
  const resource = current && isDelete ? identityOf(current) : {};
  const body = await shownBody(content);
  return {
    headers: Object.keys(headers).length > 0 ? headers : undefined,
    contentType: options.contentType === "application/json" ? undefined : options.contentType,
    body,
    changes: current && !isDelete && !isUpload(content) ? changesOf(current, body as Fields) : undefined,
    resource: Object.keys(resource).length > 0 ? resource : undefined,
  };
}

const isUpload = (value: unknown) => value instanceof Upload;

async function lookUp({ operation, path, options }: Request, context: Context): Promise<Fields | undefined> {
  const { lookUp: flags, inputs } = operation;
  if (!flags) return undefined;
  const shared = inputs.filter((binding) => binding.in === "path" || flags.includes(binding.input));
  const { server, trustServer, defaultAuthorize } = options;
  try {
    const http = await context.use(client);
    const found = await http.get(path, {
      server,
      trustServer,
      defaultAuthorize,
      ...parametersOf(operation, shared, context),
    });
    return isFields(found) ? found : undefined;
  } catch (error) {
    if (!(error instanceof CliError) || context.signal.aborted) throw error;
    // A PUT may be what creates it.
    const isNew = error.code === "not_found" && operation.method === "PUT";
    if (!isNew)
      context.warn(`The plan lacks the present state, which cannot be read. ${error.message}`, { code: "unread" });
    return undefined;
  }
}

function changesOf(current: Fields, body: Fields): object[] {
  return Object.entries(body)
    .map(([field, to]) => ({ field, from: partOf(Object.hasOwn(current, field) ? current[field] : undefined, to), to }))
    .filter(({ from, to }) => !isDeepStrictEqual(from, to));
}

/** Of an object, only the fields that the request names. The others may change at any time, and the id with them. */
function partOf(present: unknown, wanted: unknown): unknown {
  if (!isFields(present) || !isFields(wanted) || Object.keys(wanted).length === 0) return present;
  const names = Object.keys(wanted).filter((name) => Object.hasOwn(present, name));
  return Object.fromEntries(names.map((name) => [name, partOf(present[name], wanted[name])]));
}

/** A file is the whole body, or in one of its top-level fields. */
async function shownBody(content: unknown): Promise<unknown> {
  if (isUpload(content) || !isFields(content)) return shown(content);
  const fields = Object.entries(content).map(async ([name, value]) => [name, await shown(value)]);
  return Object.fromEntries(await Promise.all(fields));
}

/** A file stands in a plan as its size and hash. */
async function shown(value: unknown): Promise<unknown> {
  if (Array.isArray(value) && value.some(isUpload)) return Promise.all(value.map(shown));
  if (!isUpload(value)) return value;
  const hash = createHash("sha256");
  for await (const chunk of value.chunks()) hash.update(chunk);
  return { file: value.path, bytes: value.blob.size, sha256: hash.digest("hex") };
}
