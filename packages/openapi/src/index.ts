export { commandsOf, type LazyGroup } from "./commands.js";
export { type BodyKind, bodyKindOf } from "./media-type.js";
export type { Api, Binding, Body, Declaration, Operation, Paging, Security } from "./operation.js";
