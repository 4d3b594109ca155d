import { unescape as percentDecode } from "node:querystring";
import { isNode, type Node } from "./node.js";

/** What a reference leads to, if anything. A pointer may pass through other references. */
export function lookUp(root: unknown, reference: string, followed: readonly string[] = []): unknown {
  if (followed.includes(reference) || !/^#(\/|$)/.test(reference)) return undefined;
  let at: unknown = root;
  for (const step of reference.split("/").slice(1)) {
    const written = step.replaceAll("~1", "/").replaceAll("~0", "~");
    const keyIn = (parent: unknown) =>
      [percentDecode(written), written].find((key) => Object.hasOwn(Object(parent), key));
    if (keyIn(at) === undefined && isNode(at) && typeof at.$ref === "string") {
      at = lookUp(root, at.$ref, [...followed, reference]);
    }
    const key = keyIn(at);
    if (key === undefined) return undefined;
    at = (at as Node)[key];
  }
  return at;
}
