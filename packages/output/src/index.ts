export { output } from "./output-plugin.js";
export { type Style, style } from "./style.js";
export { type Column, table } from "./table.js";
