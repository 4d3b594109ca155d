export { isNarrow, prepareWidths, widthOf } from "./text/width.js";
