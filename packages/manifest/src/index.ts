export { type Change, type ChangeKind, diffSurfaces, type SurfaceDiff } from "./diff/diff.js";
export { canonicalManifest, emitManifest, ManifestError } from "./emission.js";
export { assertExtension, type ExtensionRule, getExtension } from "./extension-assertions.js";
export { checkExtensions, type Extensions, type ExtensionValue } from "./extension-rules.js";
export type { Issue } from "./issue.js";
export { MAX_DOCUMENT_BYTES, MAX_DOCUMENT_DEPTH, MAX_EXTENSION_DEPTH, SCHEMA_VERSION, SPEC_VERSION } from "./limits.js";
export {
  type ParsedDescription,
  type ParsedManifest,
  parseDescription,
  parseDocument,
  parseManifest,
} from "./read/parse.js";
export {
  type CommandEntry,
  type Description,
  descriptionSchema,
  type FlagEntry,
  type PositionalEntry,
} from "./schema/description.js";
export { descriptionJsonSchema, manifestJsonSchema } from "./schema/json-schema.js";
export { type Manifest, type ManifestCommand, type ManifestFlag, manifestSchema } from "./schema/manifest.js";
export { spellingsOf } from "./spellings.js";
export { type Effect, effectOf, hasContract, isManifest, mcpToolsOf, type Surface, toSurface } from "./surface.js";
