import type { MetaContext } from "./context.js";

/** Something that handlers need, such as an API client. Tests can put another in its place. */
export interface Service<T> {
  create(context: MetaContext): T;
}

/** Declares a service. `create` runs at most once in a run, when a handler first calls `use`. */
export function defineService<T>(create: (context: MetaContext) => T): Service<T> {
  return { create };
}
