import { isNode } from "./runtime.js";

const NEWEST_TESTED_NODE = 26;

/** Some guards rely on how Node works inside. On a newer Node they take the slower and narrower public way. */
export function isTestedNode(): boolean {
  return isNode && Number.parseInt(process.versions.node, 10) <= NEWEST_TESTED_NODE;
}

/** Whether one of Node's own modules has been loaded. Where there is no telling, it may have been. */
export function mayHaveLoaded(name: string): boolean {
  const { moduleLoadList } = process as { moduleLoadList?: string[] };
  return !moduleLoadList || !isTestedNode() || moduleLoadList.includes(`NativeModule ${name}`);
}

/**
 * The native functions behind one of Node's modules. Every call passes through them, even from a function that was
 * imported earlier. It uses nothing from outside itself, since workers get a copy of its source.
 */
export function nativeBinding(name: string): object | undefined {
  const { noDeprecation } = process;
  try {
    if (!noDeprecation) process.noDeprecation = true;
    return (process as unknown as { binding(name: string): object }).binding(name);
  } catch {
    // The permission model forbids it.
    return undefined;
  } finally {
    if (!noDeprecation) process.noDeprecation = false;
  }
}
