export { serverFlags } from "./flags.js";
export { mcp } from "./mcp-plugin.js";
