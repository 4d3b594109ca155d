import { CliError } from "@rungrad/core";
import * as z from "zod/mini";
import { item } from "../schemas.js";
import { exactText, parseExact, WrittenNumber } from "./exact-json.js";
import type { Inventory } from "./inventory.js";
import { knownFieldsFirst } from "./item.js";

const VERSION = 1;

/** A whole number that rgref itself counts with, however it was written. */
const wholeNumber = z.pipe(
  z.transform((value) => (value instanceof WrittenNumber ? value.valueOf() : value)),
  z.int(),
);

const storeSchema = z.object({
  version: z.pipe(wholeNumber, z.literal(VERSION)),
  nextId: wholeNumber,
  items: z.array(item),
});

export function storeText(inventory: Inventory): string {
  return `${exactText({ version: VERSION, ...inventory })}\n`;
}

/** Fields that this release does not know are kept. */
export function parseStore(bytes: Uint8Array, file: string): Inventory {
  const unusable = (problem: string, hint = "Repair it, or move it away to start again.") =>
    new CliError(`The store ${file} ${problem}. It was left as it is.`, { code: "store_damaged", hint });

  let json: (Inventory & { version?: unknown }) | null;
  try {
    json = parseExact(new TextDecoder("utf-8", { fatal: true }).decode(bytes)) as typeof json;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw unusable(`is not JSON (${message})`);
    throw unusable("is not UTF-8 text", "Save it as UTF-8. Windows PowerShell writes UTF-16 unless told otherwise.");
  }
  const version = wholeNumber.safeParse(json?.version).data ?? VERSION;
  if (version > VERSION) throw unusable(`has the format version ${version}`, "Upgrade rgref.");
  const { data, error } = storeSchema.safeParse(json);
  if (!data) throw unusable(`has a missing or wrong value at "${error.issues[0]?.path.join(".")}"`);
  if (new Set(data.items.map(({ id }) => id)).size < data.items.length) throw unusable("has two items with one id");
  // The schema's copy of the data has lost any `__proto__` key.
  const inventory = json as Inventory;
  return { ...inventory, nextId: data.nextId, items: inventory.items.map(knownFieldsFirst) };
}
