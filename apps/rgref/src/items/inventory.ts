import { CliError } from "@rungrad/core";
import { idOf, numberOf } from "../item-id.js";
import type { Item } from "./item.js";

/** A store whose counter had passed this would not open again. */
const MAX_NEXT_ID = Number.MAX_SAFE_INTEGER;

/**
 * All items, and the number of the next id. An id is never used twice, though someone who edits the file by hand may add
 * an item and leave the counter behind it.
 */
export interface Inventory {
  nextId: number;
  items: Item[];
}

export function sampleInventory(): Inventory {
  const names = ["alpha", "dup", "dup"];
  const items = names.map((name, index) => ({ id: idOf(index + 1), name, createdAt: "2027-01-01T00:00:00.000Z" }));
  return { nextId: names.length + 1, items };
}

export function addItem(inventory: Inventory, name: string): Item {
  const taken = new Set(inventory.items.map(({ id }) => id));
  let number = inventory.nextId;
  while (number < MAX_NEXT_ID && taken.has(idOf(number))) number++;
  if (number === MAX_NEXT_ID) {
    throw new CliError("The store has no id left.", { code: "store_damaged", hint: 'Lower its "nextId".' });
  }
  const item = { id: idOf(number), name, createdAt: new Date().toISOString() };
  inventory.nextId = number + 1;
  inventory.items.push(item);
  return item;
}

export function removeItem(inventory: Inventory, id: string): Item {
  const item = inventory.items.find((candidate) => candidate.id === id);
  if (!item) throw new CliError(`The item ${id} is gone already.`, { code: "not_found" });
  inventory.items.splice(inventory.items.indexOf(item), 1);
  const number = numberOf(id);
  if (number !== undefined && number >= inventory.nextId && number < MAX_NEXT_ID) inventory.nextId = number + 1;
  return item;
}
