import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CliError } from "@rungrad/core";
import { addItem, type Inventory, removeItem, sampleInventory } from "./inventory.js";
import type { Item, Items } from "./item.js";
import { parseStore, storeText } from "./store-format.js";

/** Items in one JSON file. A write replaces it in one step, so a reader needs no lock. */
export function fileStore(folder: string): Items {
  const file = join(folder, "items.json");

  function read(): Inventory {
    try {
      return parseStore(readFileSync(file), file);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return sampleInventory();
      throw explained(error);
    }
  }

  async function change(edit: (inventory: Inventory) => Item): Promise<Item> {
    const { replaceFile } = await import("@rungrad/config/replace-file");
    return replaceFile(file, () => {
      const inventory = read();
      const result = edit(inventory);
      return { content: storeText(inventory), result };
    }).catch((error) => Promise.reject(explained(error)));
  }

  function explained(error: unknown): unknown {
    const { syscall, message } = error as NodeJS.ErrnoException;
    return syscall ? new CliError(`The store ${file} cannot be used: ${message}`, { code: "store_failed" }) : error;
  }

  return {
    list: (limit) => read().items.slice(0, limit),
    create: (name) => change((inventory) => addItem(inventory, name)),
    delete: (id) => change((inventory) => removeItem(inventory, id)),
  };
}
