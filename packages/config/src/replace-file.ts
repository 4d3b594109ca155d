export { type ReplaceOptions, type Revision, replaceFile } from "./write/locked-write.js";
