import { type Envelope, type JsonObject, type JsonValue, stringify, type Warning } from "@rungrad/envelope";
import type { Effect } from "./served.js";

/** How much a call may answer, and what its caller can do about that. */
export interface SizeLimit {
  maxBytes: number;
  /** A call that has changed something must not be made again for the rest. */
  effect: Effect;
  /** The call takes `fields` and `jq`. */
  canSelect: boolean;
}

/** What the warning itself may take. */
const WARNING_BYTES = 700;
const MAX_NOTES = 3;
const MAX_LABEL_LENGTH = 60;
const MAX_MESSAGE_LENGTH = 1000;

const sizeOf = (value: unknown) => Buffer.byteLength(stringify(value as JsonValue));
const shortened = (text: string, length: number) => (text.length > length ? `${text.slice(0, length)}…` : text);

/** Cuts an envelope down to the limit, between items or fields, and says so. A success stays a success. */
export function withinLimit(envelope: Envelope, limit: SizeLimit): Envelope {
  const { maxBytes } = limit;
  if (sizeOf(envelope) <= maxBytes) return envelope;
  const notes: string[] = [];
  const frame = frameOf(envelope, maxBytes, notes);
  const { warnings } = frame;
  const holding = (body: JsonValue | undefined): Envelope =>
    frame.ok ? { ...frame, result: body ?? null } : { ...frame, error: { ...frame.error, details: body } };

  const room = maxBytes - WARNING_BYTES - sizeOf(holding(null));
  const [label, body] = envelope.ok ? ["result", envelope.result] : ["details", envelope.error.details];
  const cut = holding(body === undefined ? body : fit(body, room, label, notes));

  const what = [...notes.slice(0, MAX_NOTES), ...(notes.length > MAX_NOTES ? ["more is left out"] : [])].join("; ");
  warnings.push({
    code: "truncated",
    message: `The answer is over ${maxBytes} bytes${what && `: ${what}`}. ${adviceOf(limit)}`,
  });
  return cut;
}

/** Cuts what surrounds the result or the details. A message may quote a whole result, and another program may say anything. */
function frameOf(envelope: Envelope, maxBytes: number, notes: string[]): Envelope & { warnings: Warning[] } {
  const short = (text: string) => shortened(text, MAX_MESSAGE_LENGTH);
  const all = (envelope.warnings ?? []).map((one) => ({ ...one, message: short(one.message) }));
  const warnings = fit(all, maxBytes / 2, "warnings", notes) as unknown as Warning[];
  const meta = envelope.meta && (fit(envelope.meta, maxBytes / 4, "meta", notes) as JsonObject);
  if (envelope.ok) return { ...envelope, meta, warnings };
  const { message, hint } = envelope.error;
  return {
    ...envelope,
    error: { ...envelope.error, message: short(message), hint: hint && short(hint) },
    meta,
    warnings,
  };
}

function adviceOf({ effect, canSelect }: SizeLimit): string {
  if (effect === "changes" || effect === "destroys") {
    return "This command changes things, so do not repeat the call to see the rest.";
  }
  const narrowing = canSelect
    ? 'Narrow it with the input "fields", as in "id,name", or "jq", as in ".[100:200]".'
    : "Ask for less with the command's own inputs.";
  return effect === "reads" ? narrowing : `Call again only if this command changes nothing. ${narrowing}`;
}

/** A list keeps its first items whole. An object gives way in its largest fields. Any other value is all or nothing. */
function fit(value: JsonValue, room: number, path: string, notes: string[]): JsonValue | undefined {
  const size = sizeOf(value);
  if (size <= room) return value;
  const label = shortened(path, MAX_LABEL_LENGTH);
  if (Array.isArray(value)) {
    let used = 1;
    const end = value.findIndex((item) => {
      used += sizeOf(item) + 1;
      return used > room;
    });
    notes.push(`${label} has the first ${Math.max(0, end)} of ${value.length} items`);
    return value.slice(0, end);
  }
  if (typeof value === "object" && value !== null) return fitFields(value, size - room, path, notes);
  notes.push(`${label} is left out`);
  return undefined;
}

function fitFields(object: JsonObject, excess: number, path: string, notes: string[]): JsonObject {
  const kept = new Map(Object.entries(object) as [string, JsonValue][]);
  const largestFirst = [...kept]
    .map(([key, value]) => ({ key, value, size: sizeOf(value) }))
    .sort((a, b) => b.size - a.size);
  let left = excess;
  for (const { key, value, size } of largestFirst) {
    if (left <= 0) break;
    const room = size - left;
    const smaller = room < "[]".length ? undefined : fit(value, room, `${path}.${key}`, notes);
    if (room < "[]".length) notes.push(`${shortened(`${path}.${key}`, MAX_LABEL_LENGTH)} is left out`);
    if (smaller === undefined) kept.delete(key);
    else kept.set(key, smaller);
    left -= smaller === undefined ? size + sizeOf(key) + ":,".length : size - sizeOf(smaller);
  }
  return Object.fromEntries(kept);
}
