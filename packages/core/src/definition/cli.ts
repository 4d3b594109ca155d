import type { Contract } from "@rungrad/envelope";
import type { Extensions, Manifest } from "@rungrad/manifest";
import type { Command, Commands } from "./command.js";
import type { BaseContext } from "./context.js";
import type { Flags, MaybePromise } from "./input.js";
import type { Plugin } from "./plugin.js";

/** Where the credential comes from: the variable, then `resolve`, then plugins. */
export interface Auth {
  env?: string;
  resolve?(context: BaseContext): MaybePromise<string | undefined>;
  /**
   * The URL that this run talks to, or nothing. A stored credential is read only for the origin that it was stored for.
   * Take the URL from the context alone, and not from `process`.
   */
  server?(context: BaseContext): MaybePromise<string | URL | undefined>;
}

/** Turns the manifest endpoint off, gives it another name, or lets the tool print the manifest its own way. */
export type ManifestOption = false | { command?: string; render?(manifest: Manifest): MaybePromise<string> };

/** A whole tool. */
export interface Cli {
  name: string;
  version: string;
  about: string;
  commands?: Commands;
  /** The command that runs when no subcommand is named. A tool that is a single command has only this. */
  command?: Command;
  examples?: readonly string[];
  globalFlags?: Flags;
  auth?: Auth;
  manifest?: ManifestOption;
  extensions?: Extensions;
  plugins?: readonly Plugin[];
  /** How outcomes are printed, and with which exit codes. The output contract, unless set. */
  contract?: Contract;
}

/** Declares a tool. */
export function defineCli(cli: Cli): Cli {
  return cli;
}
