import { escapeLine, parseJson } from "@rungrad/envelope";
import type { Incoming } from "../transport/transport.js";
import { textOf } from "./body.js";

const MAX_BYTES = 1 << 20;
const MAX_REASON_LENGTH = 1000;
/** A larger body would crowd out the rest of an error. */
const MAX_KEPT_LENGTH = 8192;

/** The best first. `detail` and `title` are those of problem+json. */
const SUMMARY_KEYS = [
  "detail",
  "error_description",
  "message",
  "errormessage",
  "error_message",
  "msg",
  "error",
  "title",
  "description",
  "reason",
  "value",
];
const LIST_KEYS = ["errors", "errormessages", "invalid-params", "invalid_params", "violations", "details"];
const FIELD_KEYS = ["field", "pointer", "loc", "param", "path", "name"];

/** What the body of a failure says: its reason in one line, and its JSON. The status stands whatever goes wrong here. */
export async function explanationOf(incoming: Incoming): Promise<{ reason?: string; body?: unknown }> {
  const text = await incoming
    .bytes(MAX_BYTES)
    .then((bytes) => textOf(bytes, incoming))
    .catch(() => "");
  try {
    const body = parseJson(text);
    return {
      reason: oneLine(reasonOf(body, 0) || byField(body, 0)),
      body: text.length <= MAX_KEPT_LENGTH ? body : undefined,
    };
  } catch {
    const isMarkup = text.trimStart().startsWith("<");
    return { reason: oneLine(isMarkup ? (/<(?:title|message)>([^<]*)/i.exec(text)?.[1] ?? "") : text) };
  }
}

function reasonOf(value: unknown, depth: number): string {
  if (typeof value === "string") return value;
  if (typeof value !== "object" || value === null || depth > 5) return "";
  if (Array.isArray(value)) return joined(value.map((one) => withField(one, depth + 1)));
  const fields = lowerCased(value);
  const below = (key: string) => reasonOf(fields.get(key), depth + 1) || byField(fields.get(key), depth + 1);
  return joined(
    [SUMMARY_KEYS, LIST_KEYS].map((keys) => keys.map(below).find(Boolean)),
    ": ",
  );
}

/** One of a list of errors, as in `{ field: "title", code: "missing" }`. */
function withField(error: unknown, depth: number): string {
  if (typeof error !== "object" || error === null) return reasonOf(error, depth);
  const fields = lowerCased(error);
  const field = FIELD_KEYS.map((key) => fields.get(key)).find(
    (name) => typeof name === "string" || Array.isArray(name),
  );
  return joined([[field ?? []].flat().join("."), reasonOf(error, depth) || reasonOf(fields.get("code"), depth)], ": ");
}

/** Errors under the names of their fields, as in `{ name: ["is taken"] }`. */
function byField(value: unknown, depth: number): string {
  if (typeof value !== "object" || value === null) return "";
  const lists = Object.entries(value).filter(([, errors]) => depth > 0 || Array.isArray(errors));
  return joined(lists.map(([name, errors]) => reasonOf(errors, depth + 1).replace(/^(?=.)/, () => `${name}: `)));
}

function lowerCased(value: object): Map<string, unknown> {
  return new Map(Object.entries(value).map(([key, field]) => [key.toLowerCase(), field]));
}

function joined(texts: (string | undefined)[], separator = "; "): string {
  return [...new Set(texts.filter(Boolean))].join(separator);
}

/** It is cut between words, since part of a secret would not be known as one. */
function oneLine(text: string): string | undefined {
  const line = text.replace(/\s+/g, " ").trim();
  const cut =
    line.length > MAX_REASON_LENGTH ? `${line.slice(0, line.lastIndexOf(" ", MAX_REASON_LENGTH) + 1)}…` : line;
  return escapeLine(cut) || undefined;
}
