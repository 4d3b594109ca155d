import { messageOf } from "@rungrad/envelope";
import type { GivenValue } from "../model/given.js";
import type { Host } from "../model/host.js";
import { type Flag, isPath, type Positional } from "../model/input.js";
import { clearedValue, isList, kindOf, takesMany } from "../model/kinds.js";
import { FROM_CALLER, type Problem, type Rejection, throwUsageError } from "../usage/problem.js";
import { expandHome } from "./home-path.js";
import { isJoinedList } from "./joined-list.js";
import { type Found, RANKS, type Sources } from "./sources.js";

/** A value as its kind made it, and as its schema passed it on. */
export interface Converted {
  plain: unknown;
  value: unknown;
}

/** One value on its way, once files have been read and lists split. */
export type Piece = ({ text: string } | { json: unknown }) & { source: string };

/** Takes an input's values through its kind, its choices and its schema, whichever source they came from. */
export async function toValue(
  sources: Sources,
  label: string,
  input: Flag | Positional,
  found: Found,
): Promise<Converted> {
  const flag = input as Flag;
  const fail = (problem: Problem) => throwUsageError(problem, sources.route);
  const conflict = conflictOf(label, flag, found);
  if (conflict) return fail(conflict);
  if (found.values.some((value) => "cleared" in value)) return unchecked(clearedValue(flag));

  const reject = (piece: Piece, rejection: Rejection) => {
    const text = flag.secret || !("text" in piece) ? undefined : piece.text;
    return fail({ kind: "invalid", label, input, text, source: piece.source, rejection });
  };
  const check = async (plain: unknown, piece: Piece) => {
    const verdict = await input.schema?.["~standard"].validate(plain);
    return verdict?.issues ? reject(piece, { by: "schema", issues: verdict.issues }) : verdict?.value;
  };

  const plains: unknown[] = [];
  const values: unknown[] = [];
  for (const piece of await piecesOf(sources, label, flag, found)) {
    const plain = await fromPiece(sources.host, flag, piece, reject);
    if (flag.secret) registerSecret(sources.host, plain);
    if (input.choices?.includes(plain as string) === false) return reject(piece, { by: "choices" });
    plains.push(plain);
    values.push(input.schema && flag.type !== "map" ? await check(plain, piece) : plain);
  }
  // An empty value or file splits into nothing.
  if (flag.required && plains.length === 0) return fail({ kind: "missing", flags: [label.slice(2)], args: [] });
  if (isList(input)) return { plain: plains, value: values };
  if (flag.type !== "map") return { plain: plains[0], value: values[0] };

  const pairs = new Map<string, unknown>();
  for (const [key, text] of plains.flatMap((plain) => Object.entries(plain as object))) {
    if (pairs.has(key)) return fail({ kind: "repeated-key", label, source: found.source, key });
    pairs.set(key, text);
  }
  const plain = Object.fromEntries(pairs);
  return { plain, value: input.schema ? await check(plain, { json: plain, source: found.source }) : plain };
}

/** Makes every string and number in a secret flag's value a secret. A number can print unlike how it was typed. */
export function registerSecret(host: Host, value: unknown): void {
  if (typeof value === "object" && value !== null) for (const part of Object.values(value)) registerSecret(host, part);
  else if (["string", "number", "bigint"].includes(typeof value)) host.redactor.add(String(value));
}

const unchecked = (value: unknown): Converted => ({ plain: value, value });

/** The value of an input that no source has. */
export function absent(input: Flag | Positional): Converted {
  const { type, negatable, schema } = input as Flag;
  // An empty map need not be of the type that its schema gives.
  if (negatable || (type === "map" && schema)) return unchecked(undefined);
  return unchecked(isList(input) ? [] : type === "map" ? {} : type === "boolean" ? false : undefined);
}

function conflictOf(label: string, flag: Flag, { values, source, rank }: Found): Problem | undefined {
  if (values.length < 2) return undefined;
  const name = label.slice(2);
  const isMixed = (form: string) => values.some((value) => form in value) && !values.every((value) => form in value);
  if (isMixed("cleared")) return { kind: "excludes", name, other: `no-${name}` };
  if (takesMany(flag)) return undefined;
  if (isMixed("file")) return { kind: "excludes", name, other: `${name}-file` };
  // Saying the same switch twice is no contradiction.
  const isSwitch = rank === RANKS.caller && (flag.type === "boolean" || "cleared" in (values[0] as GivenValue));
  return isSwitch ? undefined : { kind: "repeated", label, source };
}

async function piecesOf(sources: Sources, label: string, flag: Flag, { values, source }: Found): Promise<Piece[]> {
  const pieces: Piece[] = [];
  for (const value of values) {
    if ("file" in value) {
      const { readPieces } = await import("./file-value.js");
      for (const piece of await readPieces(sources, label, flag, value)) pieces.push(piece);
    } else if (!("cleared" in value)) pieces.push({ source, ...value });
  }
  const { separator } = flag;
  if (!separator) return pieces;
  return pieces.flatMap((piece): Piece | Piece[] => {
    if (!("text" in piece)) return piece;
    const isJoined = piece.source === FROM_CALLER && isJoinedList(sources.host, flag, piece.text) === true;
    return piece.text === "" ? [] : piece.text.split(isJoined ? " " : separator).map((text) => ({ ...piece, text }));
  });
}

async function fromPiece(
  host: Host,
  flag: Flag,
  piece: Piece,
  reject: (piece: Piece, rejection: Rejection) => Promise<never>,
): Promise<unknown> {
  const kind = kindOf(flag);
  let plain: unknown;
  if ("json" in piece) {
    if (!kind.holds(piece.json)) return reject(piece, { by: "json" });
    // A handler may change what it gets, and a default serves many runs.
    plain = typeof piece.json === "object" ? structuredClone(piece.json) : piece.json;
  } else {
    try {
      plain = await kind.fromText(piece.text);
    } catch (error) {
      return reject(piece, { by: "text", reason: flag.secret ? undefined : messageOf(error) });
    }
    if (plain === undefined) return reject(piece, { by: "text" });
  }
  return isPath(flag) && typeof plain === "string" ? expandHome(plain, host.env) : plain;
}
