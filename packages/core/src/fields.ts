// An entry of its own, so that `--fields` loads no more of core than this.
export { type DeclaredFields, declaredFields, fieldNames } from "./model/declared-fields.js";
