// The entry for programs that write a manifest. It does not load zod.
export { canonicalManifest, emitManifest, ManifestError } from "./emission.js";
export { checkExtensions } from "./extension-rules.js";
export { SCHEMA_VERSION, SPEC_VERSION } from "./limits.js";
export { shareSchemas } from "./shared-schemas.js";
