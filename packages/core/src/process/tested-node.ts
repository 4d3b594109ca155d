const NEWEST_TESTED_NODE = 26;

/** Two guards save time by relying on how Node works inside. On a newer Node they take the slower, public way. */
export function isTestedNode(): boolean {
  return Number.parseInt(process.versions.node, 10) <= NEWEST_TESTED_NODE;
}
