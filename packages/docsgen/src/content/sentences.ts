import type { Inline } from "./blocks.js";

/** A sentence such as "One of `a`, `b`.", or nothing if there are no values. */
export function values(label: string, items: unknown): Inline[] {
  const codes = [items ?? []].flat().map((item) => ({
    code: typeof item === "string" && item !== "" ? item : JSON.stringify(item),
  }));
  return codes.length > 0 ? [`${label} `, ...codes.flatMap((code) => [", ", code]).slice(1), "."] : [];
}

/** A sentence, or nothing if it does not hold. */
export function fact(holds: unknown, ...sentence: Inline[]): Inline[] {
  return holds ? sentence : [];
}
