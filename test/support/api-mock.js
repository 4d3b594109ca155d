// Holds a compiled tool to its OpenAPI 3 document, and shares no code with the compiler. Every parameter and body field
// of every operation gets a value of its own, and a mock must find just those values, each valid and in its place.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import Ajv from "ajv";
import qs from "qs";
import { serve } from "./api-tool.js";

const METHODS = ["get", "put", "post", "delete", "patch", "head", "options"];
const DELIMITERS = { form: ",", simple: ",", spaceDelimited: " ", pipeDelimited: "|" };
const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false, logger: false });

/** Sends every operation, and gives the counts and what went wrong. */
export async function sendEveryOperation(document, tool) {
  const reader = readerOf(document);
  const { commands } = JSON.parse((await tool.run(["describe"])).stdout);
  const byRoute = new Map(
    commands.map((command) => [routeOf(command.extensions?.["openapis.org/operation"]), command]),
  );
  const { url: apiUrl, seen } = await serve(() => ({ status: 204, body: "" }));
  const file = join(tool.cwd, "upload");
  writeFileSync(file, "bytes");
  const report = { operations: 0, values: 0, faults: [] };

  for (const [url, item] of Object.entries(document.paths ?? {})) {
    for (const method of METHODS.filter((name) => item[name])) {
      const route = routeOf({ method: method.toUpperCase(), url });
      const { values, mediaType } = reader.valuesFor(url, item, item[method]);
      report.operations++;
      report.values += values.length;
      try {
        seen.length = 0;
        const { stdout, exitCode } = await tool.run([
          "--api-url",
          apiUrl,
          "--json",
          ...argvFor(byRoute.get(route), values, mediaType, file),
        ]);
        if (exitCode !== 0 || seen.length !== 1) throw new Error(`${seen.length} requests, and ${stdout}`);
        if (seen[0].method !== method.toUpperCase()) throw new Error(`it was sent as ${seen[0].method}`);
        await checkRequest(seen[0], url, values);
      } catch (error) {
        report.faults.push(`${route}: ${error.message.slice(0, 300)}`);
      }
    }
  }
  return report;
}

const routeOf = (operation) => operation && `${operation.method} ${operation.url}`;

function readerOf(document) {
  const keyOf = (step) => decodeURIComponent(step).replaceAll("~1", "/").replaceAll("~0", "~");
  const follow = (node = {}) =>
    node.$ref
      ? follow(
          node.$ref
            .split("/")
            .slice(1)
            .reduce((at, step) => at[keyOf(step)], document),
        )
      : node;
  let serial = 0;

  /** A schema with its `allOf` and the first branch of its union worked in. */
  function flat(node) {
    const { allOf = [], oneOf, anyOf, ...own } = follow(node);
    const parts = [...allOf, ...(oneOf ?? anyOf ?? []).slice(0, 1)].map(flat).concat(own);
    const properties = Object.assign({}, ...parts.map((part) => part.properties));
    return { ...Object.assign({}, ...parts), properties };
  }

  /** A value that is like no other, and a schema of the types and choices that it must have. */
  function sample(node, depth = 0) {
    const schema = flat(node);
    const fields = Object.entries(schema.properties);
    const type =
      [schema.type].flat().find((name) => name && name !== "null") ??
      (fields.length ? "object" : schema.items ? "array" : "string");
    const choice = "const" in schema ? schema.const : schema.enum?.findLast((one) => one !== null);
    if (choice !== undefined) return { value: choice, schema: { enum: schema.enum ?? [choice] } };
    if (schema.format === "binary") return { value: "bytes", schema: {}, isFile: true };
    if (type === "array") {
      const items = depth > 3 ? [] : [sample(schema.items, depth + 1), sample(schema.items, depth + 1)];
      return {
        value: items.map(({ value }) => value),
        schema: { type, items: items[0]?.schema ?? {} },
        isFile: items[0]?.isFile,
      };
    }
    if (type === "object") {
      const chosen = fields.length > 0 && depth < 3 ? fields.slice(0, 3) : [["key", {}]];
      const samples = chosen.map(([name, field]) => [name, sample(field, depth + 1)]);
      const pick = (part) => Object.fromEntries(samples.map(([name, one]) => [name, one[part]]));
      return { value: pick("value"), schema: { type, properties: pick("schema") } };
    }
    serial++;
    const value = { integer: serial, number: serial + 0.5, boolean: serial % 2 === 0 }[type] ?? `v${serial}#&=?%+/é`;
    return { value, schema: { type: ["integer", "number", "boolean"].includes(type) ? type : "string" } };
  }

  function valuesFor(url, item, operation) {
    const parameters = [...(item.parameters ?? []), ...(operation.parameters ?? [])].map(follow);
    const values = [...new Map(parameters.map((one) => [`${one.in} ${one.name}`, one])).values()]
      .filter((one) => one.in !== "path" || url.includes(`{${one.name}}`))
      .filter((one) => one.in !== "header" || !/^(accept|content-type|content-length|authorization)$/i.test(one.name))
      .map((one) => ({ ...one, ...sample(one.schema) }));
    const content = follow(operation.requestBody).content ?? {};
    const mediaType = ["application/json", "application/merge-patch+json", ...Object.keys(content)].find(
      (type) => content[type],
    );
    if (!mediaType) return { values };

    const { schema, encoding = {} } = content[mediaType];
    const fields = Object.entries(flat(schema).properties).filter(([, field]) => !flat(field).readOnly);
    if (/json|form|\*\/\*/.test(mediaType) && fields.length > 0) {
      values.push(...fields.map(([name, field]) => ({ in: "body", name, ...encoding[name], ...sample(field) })));
    } else if (/json|\*\/\*/.test(mediaType)) values.push({ in: "body", name: "", ...sample(schema) });
    else if (!/form/.test(mediaType))
      values.push({ in: "body", name: "", value: "bytes", schema: {}, isWholeFile: true });
    return { values, mediaType };
  }

  return { valuesFor };
}

/** The command line that a caller would work out from `describe`. */
function argvFor(command, values, mediaType, file) {
  if (!command) throw new Error("there is no command");
  const { inputs } = command.extensions["openapis.org/operation"];
  const argv = [...command.name.split(" "), ...(command.destructive ? ["--confirm"] : [])];
  const has = (name) => command.flags.find((flag) => flag.name === name);
  if (mediaType && !mediaType.includes("*") && has("--content-type")) argv.push("--content-type", mediaType);
  const positionals = new Map();

  for (const { in: place, name, value, isFile, isWholeFile } of values) {
    const input = inputs.find((one) => one.in === place && one.name === name)?.input;
    if (isWholeFile || (isFile && name === "")) argv.push("--input", file);
    else if (input === undefined) throw new Error(`the ${place} parameter "${name}" has no input`);
    else if (place === "path") positionals.set(input, value);
    else argv.push(...flagWords(has(`--${input}`), isFile ? [value].flat().map(() => file) : value, isFile));
  }
  const wordsOf = ({ name, variadic }, value = positionals.get(name) ?? "x") =>
    variadic
      ? value.map(String)
      : Array.isArray(value) || typeof value !== "object"
        ? String(value)
        : JSON.stringify(value);
  return [...argv, "--", ...(command.args ?? []).flatMap((arg) => wordsOf(arg))];
}

function flagWords({ name, type, multiple }, value, isFile) {
  if (type === "boolean") return [value ? name : name.replace("--", "--no-")];
  const members = multiple || isFile ? [value].flat() : [value];
  return members.map((one) => `${name}=${type === "json" ? JSON.stringify(one) : one}`);
}

async function checkRequest(request, template, values) {
  const [path, search = ""] = request.url.split("?");
  const names = template.match(/(?<=\{)[^}]+/g) ?? [];
  const keepsSlashes = (name) => values.some((one) => one.name === name && one["x-multi-segment"]);
  const source = template
    .replace(/#.*/, "")
    .replace(/[.$()]/g, "\\$&")
    .replace(/\{([^}]+)\}/g, (_, name) => (keepsSlashes(name) ? "(.+)" : "([^/]+)"));
  const match = new RegExp(`^${source.replace(/^\/$/, "/?")}$`).exec(path);
  if (!match) throw new Error(`it went to ${path}`);

  const body = await bodyOf(request);
  const places = {
    path: Object.fromEntries(names.map((name, index) => [name, decodeURIComponent(match[index + 1])])),
    query: parseForm(search),
    header: request.headers,
    cookie: parseForm((request.headers.cookie ?? "").replaceAll("; ", "&")),
    body: values.some((one) => one.in === "body" && one.name === "") ? { "": body.fields } : body.fields,
  };
  for (const expected of values) {
    const found = take(places[expected.in], expected, expected.in !== "body" || body.isText);
    if (!ajv.validate(expected.schema, found) || !isDeepStrictEqual(found, expected.value)) {
      throw new Error(
        `${expected.in} "${expected.name}" is ${JSON.stringify(found)}, not ${JSON.stringify(expected.value)}`,
      );
    }
    ajv.removeSchema(expected.schema);
  }
  const surplus = Object.keys({ ...places.query, ...places.body });
  if (surplus.length > 0) throw new Error(`it also has ${surplus}`);
}

/** Keys stay whole here, since a parameter's own name may have brackets. */
function parseForm(text) {
  const form = new URLSearchParams(text);
  return Object.fromEntries([...form.keys()].map((key) => [key, form.getAll(key)]));
}

async function bodyOf({ headers: { "content-type": type = "" }, bytes, text }) {
  if (type.includes("json")) return { fields: JSON.parse(text) };
  if (type.includes("urlencoded")) return { fields: parseForm(text), isText: true };
  if (!type.startsWith("multipart/form-data")) return { fields: text || {} };
  const fields = {};
  for (const [name, part] of await new Response(bytes, { headers: { "content-type": type } }).formData()) {
    fields[name] = [...(fields[name] ?? []), typeof part === "string" ? part : await part.text()];
  }
  return { fields, isText: true };
}

/** Takes a value out of its place, and reads it by its style and type. */
function take(place, { in: where, name, schema, style, explode }, isText) {
  const remove = (key) => {
    const value = place[key];
    delete place[key];
    return value;
  };
  if (!isText) return remove(name);
  if (style === "deepObject" && ["object", "array"].includes(schema.type)) {
    const keys = Object.keys(place).filter((key) => key.startsWith(`${name}[`));
    const pairs = keys.map((key) => [`root${key.slice(name.length)}`, remove(key)[0]]);
    return typed(qs.parse(String(new URLSearchParams(pairs)), { depth: 20 }).root, schema);
  }
  const isExploded = explode ?? (style ?? (where === "path" || where === "header" ? "simple" : "form")) === "form";
  if (schema.type === "object" && isExploded && where !== "body") {
    return typed(Object.fromEntries(Object.keys(schema.properties).map((key) => [key, remove(key)?.[0]])), schema);
  }
  const texts = [remove(where === "header" ? name.toLowerCase() : name) ?? []].flat();
  if (schema.type !== "array") return texts.length === 1 ? typed(texts[0], schema) : texts;
  return typed(isExploded ? texts : texts[0]?.split(DELIMITERS[style ?? "form"]), schema);
}

function typed(value, { type, items, properties, enum: choices }) {
  if (value === undefined) return value;
  if (choices) return choices.find((choice) => String(choice) === value);
  if (type === "array") return value === "" ? [] : value.map((one) => typed(one, items));
  if (type !== "object") return type === "string" || !type ? value : JSON.parse(value);
  if (typeof value === "string") return JSON.parse(value);
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, typed(one, properties[key] ?? {})]));
}
