export { mcp } from "./mcp-plugin.js";
