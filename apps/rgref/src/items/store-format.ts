import { CliError } from "@rungrad/core";
import * as z from "zod/mini";
import type { Inventory } from "./inventory.js";
import { itemSchema } from "./item.js";

const VERSION = 1;

const storeSchema = z.looseObject({ version: z.literal(VERSION), nextId: z.int(), items: z.array(itemSchema) });

export function storeText(inventory: Inventory): string {
  return `${JSON.stringify({ version: VERSION, ...inventory }, undefined, 2)}\n`;
}

/** Fields that this release does not know are kept. */
export function parseStore(bytes: Uint8Array, file: string): Inventory {
  const unusable = (problem: string, hint = "Repair it, or move it away to start again.") =>
    new CliError(`The store ${file} ${problem}. It was left as it is.`, { code: "store_damaged", hint });

  let json: { version?: unknown } | null;
  try {
    json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw unusable(`is not JSON (${(error as Error).message})`);
  }
  if (Number(json?.version) > VERSION) throw unusable(`has the format version ${json?.version}`, "Upgrade rgref.");
  const { data, error } = storeSchema.safeParse(json);
  if (!data) throw unusable(`has a missing or wrong value at "${error.issues[0]?.path.join(".")}"`);
  if (new Set(data.items.map(({ id }) => id)).size < data.items.length) throw unusable("has two items with one id");
  return data;
}
