// The entry for code that runs or inspects a CLI from outside: test kits, protocol servers and plugins.
export { describeCli, resultSchemaOf } from "./builtins/description.js";
export { manifestOf } from "./builtins/manifest.js";
export { definitionError } from "./definition/check.js";
export { isRunnable } from "./definition/command.js";
export { effectsOf } from "./definition/effects.js";
export { type Given, parse } from "./parsing/parse.js";
export { type Route, route } from "./routing/route.js";
export { type Tool, toTool } from "./routing/tool.js";
export { type TreeEntry, walkTree } from "./routing/tree.js";
export type { Call, Host, Session, Terminal } from "./run/host.js";
export { failureOf, invoke } from "./run/invoke.js";
export { createRun, type Run } from "./run/run.js";
export { suggest } from "./usage/suggestion.js";
export { usageError } from "./usage/wording.js";
export { sourceOf } from "./validation/sources.js";
export { validate } from "./validation/validate.js";
