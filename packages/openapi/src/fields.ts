export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value at a path with dots. A key that has dots of its own comes first. */
export function fieldAt(value: unknown, path: string): unknown {
  const own = (parent: unknown, key: string) =>
    isFields(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
  return own(value, path) ?? path.split(".").reduce(own, value);
}
