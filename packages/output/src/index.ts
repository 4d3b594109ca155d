export { output } from "./output-plugin.js";
export { type Style, style } from "./style.js";
export type { Column } from "./table/column.js";
export { table } from "./table.js";
