export { DocsError } from "./docs-error.js";
export { checkDocs, type DocsDrift, type DocsPlan, type DocsUpdate, planDocs, writeDocs } from "./folder/sync.js";
export type { Page } from "./formats/format.js";
export {
  DOCS_FORMATS,
  DOCS_SITES,
  type DocsFormat,
  type DocsOptions,
  type DocsSite,
  type DocsSource,
  generateDocs,
} from "./generate.js";
