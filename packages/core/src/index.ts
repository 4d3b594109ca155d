export { CliError, type CliErrorOptions, type Contract, type Envelope, UsageError } from "@rungrad/envelope";
export { httpError } from "./api/http-error.js";
export { resolveName } from "./api/name-lookup.js";
export { runMain } from "./hosts/process/main.js";
export { expandHome } from "./input/home-path.js";
export { helpText } from "./listings/help-text.js";
export { type Auth, type Cli, defineCli, type ManifestOption, variableOf } from "./model/cli.js";
export type { Command, ResultSchema, View } from "./model/command.js";
export {
  type BaseContext,
  type Credential,
  defineService,
  type MetaContext,
  type Middleware,
  type Progress,
  type Service,
  type Stdin,
} from "./model/context.js";
export {
  type CommandDefinition,
  type Context,
  defineCommand,
  defineFlags,
  defineGroup,
  type GroupDefinition,
} from "./model/definition.js";
export type { Candidate, Completer, Flag, Flags, Positional } from "./model/input.js";
export type { FlagValues } from "./model/input-types.js";
export type { Plugin, Presentation, Presenter, Setting, Settings, SettingsRequest } from "./model/plugin.js";
