import { CliError } from "@rungrad/core";
import type { Answer, Field } from "../types.js";

export function pagingError(problem: string): CliError {
  return new CliError(problem, { code: "upstream" });
}

export function fieldOf(page: Answer, field: Field): unknown {
  if (typeof field === "function") return field(page);
  if (typeof field !== "string") return field.reduce(childOf, page.body);
  // A key may have a dot of its own, as `@odata.nextLink` has.
  return childOf(page.body, field) ?? field.split(".").filter(Boolean).reduce(childOf, page.body);
}

function childOf(parent: unknown, key: string): unknown {
  if (Array.isArray(parent)) return /^-?\d+$/.test(key) ? parent.at(Number(key)) : undefined;
  const isThere = typeof parent === "object" && parent !== null && Object.hasOwn(parent, key);
  return isThere ? (parent as Record<string, unknown>)[key] : undefined;
}

/** The items of a page. */
export function listOf(page: Answer, field: Field | undefined): unknown[] {
  const { body } = page;
  const found = field === undefined ? body : fieldOf(page, field);
  if (Array.isArray(found)) return found;
  if (body === null) return [];
  const lists: unknown[][] = typeof body === "object" ? Object.values(body).filter(Array.isArray) : [];
  if (field === undefined) {
    if (lists.length === 1) return lists[0] as unknown[];
    throw pagingError(
      `The server's page has ${lists.length > 1 ? "several lists" : "no list"}, where one was expected.`,
    );
  }
  // Some servers leave an empty list out. With items elsewhere in the page, it is the place that is wrong.
  const isEmpty = typeof body === "object" && !Array.isArray(body) && lists.every(({ length }) => length === 0);
  if (found === null || (found === undefined && isEmpty)) return [];
  throw pagingError(
    `The server's page has no list${typeof field === "function" ? "" : ` at "${[field].flat().join(".")}"`}.`,
  );
}

export function totalOf(page: Answer, field: Field | undefined): number | undefined {
  const total = String(field === undefined ? page.headers["x-total-count"] : fieldOf(page, field));
  return /^\d+$/.test(total) ? Number(total) : undefined;
}
