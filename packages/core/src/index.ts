export {
  CliError,
  type CliErrorOptions,
  type Contract,
  type Envelope,
  httpError,
  resolveName,
  UsageError,
} from "@rungrad/envelope";
export { type Auth, type Cli, defineCli, type ManifestOption } from "./definition/cli.js";
export type { Command, ResultSchema, View } from "./definition/command.js";
export type { BaseContext, Credential, MetaContext, Progress } from "./definition/context.js";
export {
  type CommandDefinition,
  type Context,
  defineCommand,
  defineFlags,
  defineGroup,
  type FlagValues,
  type GroupDefinition,
} from "./definition/inference.js";
export type { Candidate, Completer, Flag, Flags, Positional } from "./definition/input.js";
export type { Plugin, Presenter, Setting, Settings } from "./definition/plugin.js";
export { defineService, type Service } from "./definition/service.js";
export { runMain } from "./process/main.js";
