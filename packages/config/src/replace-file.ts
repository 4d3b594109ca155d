export { retryWhileHeld } from "./write/held-file.js";
export { type ReplaceOptions, type Revision, replaceFile } from "./write/locked-write.js";
