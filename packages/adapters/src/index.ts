export { fromCommander } from "./commander/from-commander.js";
export { commandPathsOf, type ToolFacts } from "./document/description.js";
export { fromOclif, type OclifManifest, type OclifPackage } from "./oclif/from-oclif.js";
export { fromYargs } from "./yargs/from-yargs.js";
