export { fromCommander } from "./commander/from-commander.js";
export type { ToolFacts } from "./document/description.js";
export { fromOclif, type OclifManifest, type OclifPackage } from "./oclif/from-oclif.js";
export { fromYargs } from "./yargs/from-yargs.js";
