export { DocsError } from "./docs-error.js";
export { checkDocs, type DocsDrift, type DocsUpdate, writeDocs } from "./folder.js";
export type { Page } from "./formats/format.js";
export { DOCS_FORMATS, type DocsFormat, type DocsOptions, type DocsSource, generateDocs } from "./generate.js";
