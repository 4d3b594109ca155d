// The entry for code that serves commands of its own making. It loads the SDK.
export { type Input, type InputSource, inputsOf } from "./inputs.js";
export { ownTool } from "./own-commands.js";
export type { Effect, ServedCall, ServedCommand, ServedTool } from "./served.js";
export { type ServerOptions, serve } from "./server.js";
