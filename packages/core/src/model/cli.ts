import type { Contract } from "@rungrad/envelope";
import type { Extensions, Manifest } from "@rungrad/manifest";
import type { Command, Commands } from "./command.js";
import type { BaseContext, Middleware } from "./context.js";
import type { Flags, MaybePromise } from "./input.js";
import type { Plugin } from "./plugin.js";

/** Where the credential comes from: the variable, then `resolve`, then plugins. */
export interface Auth {
  /** The variable that holds it. */
  env?: string;
  /** Your own source, such as a keychain. */
  resolve?(context: BaseContext): MaybePromise<string | undefined>;
  /**
   * The URL that a run talks to, if any. A stored credential and a plan id each belong to one server. Take the URL
   * from the context alone, and not from `process`.
   */
  server?(context: BaseContext): MaybePromise<string | URL | undefined>;
}

/** Turns the manifest endpoint off, gives it another name, or lets the tool print the manifest its own way. */
export type ManifestOption = false | { command?: string; render?(manifest: Manifest): MaybePromise<string> };

/** A whole tool. */
export interface Cli {
  /** The name of the executable. */
  name: string;
  version: string;
  /** One line, at the top of help. */
  about: string;
  commands?: Commands;
  /** The command that runs when no subcommand is named. A tool that is a single command has only this. */
  command?: Command;
  /** Whole command lines, for the tool's own help. */
  examples?: readonly string[];
  /** The usage line of the tool's own help, in place of the one that is worked out. */
  usage?: string;
  /** Text at the end of the tool's own help. */
  epilogue?: string;
  /** The letters for `--version` (`v` unless set, or `false` for none), and what it prints in place of name and version. */
  versionFlag?: { short?: string | readonly string[] | false; text?: string };
  /** Flags that every command takes. */
  globalFlags?: Flags;
  auth?: Auth;
  manifest?: ManifestOption;
  /** A product's own metadata for the manifest, by namespace. */
  extensions?: Extensions;
  plugins?: readonly Plugin[];
  /** Runs around every command, outside all other middleware. */
  middleware?: readonly Middleware[];
  /** How outcomes are printed, and with which exit codes. The output contract, unless set. */
  contract?: Contract;
}

/** Declares a tool. */
export function defineCli(cli: Cli): Cli {
  return cli;
}

/** The name of one of a tool's variables: `READ_ONLY` gives `MY_CLI_READ_ONLY`. */
export function variableOf({ name }: Pick<Cli, "name">, suffix: string): string {
  return `${name.toUpperCase().replace(/\W/g, "_")}_${suffix}`;
}
