import { CliError } from "@rungrad/core";
import type { Item } from "./item.js";

/** All items, and the number of the next id. An id is never used twice. */
export interface Inventory {
  nextId: number;
  items: Item[];
}

export function sampleInventory(): Inventory {
  const names = ["alpha", "dup", "dup"];
  const items = names.map((name, index) => ({ id: `it_${index + 1}`, name, createdAt: "2027-01-01T00:00:00.000Z" }));
  return { nextId: names.length + 1, items };
}

export function addItem(inventory: Inventory, name: string): Item {
  // Someone who edits the file by hand may add an item and leave the counter alone.
  const taken = new Set(inventory.items.map(({ id }) => id));
  while (taken.has(`it_${inventory.nextId}`)) inventory.nextId++;
  const item = { id: `it_${inventory.nextId++}`, name, createdAt: new Date().toISOString() };
  inventory.items.push(item);
  return item;
}

export function removeItem({ items }: Inventory, id: string): Item {
  const index = items.findIndex((item) => item.id === id);
  const [item] = index < 0 ? [] : items.splice(index, 1);
  if (!item) throw new CliError(`The item ${id} is gone already.`, { code: "not_found" });
  return item;
}
