import type { JsonValue } from "@rungrad/envelope";
import type { Command, View } from "./command.js";
import type { BaseContext, Credential, Progress } from "./context.js";
import type { Flags, MaybePromise } from "./input.js";

/** A flag's value as text that has yet to be validated, and where it came from. */
export interface Setting {
  texts: readonly string[];
  source: string;
}

/** Looks up the value for a flag's `config` key. */
export type Settings = (key: string) => Setting | undefined;

/** A plugin's say in how one run is shown. */
export interface Presenter {
  /** Silences `log`. */
  quiet?: boolean;
  progress?(update: Progress): void;
  /** Replaces the result, in both modes. It gets the result as plain data without secrets. */
  select?(result: JsonValue): MaybePromise<JsonValue>;
  /** Writes the selected result as text, in place of `render`. It must spell out control characters in data. */
  text?(result: JsonValue, view: View): MaybePromise<string>;
  close?(): void;
}

/** Adds flags and commands to a tool, and takes part in its runs. The hooks are listed in the order of a run. */
export interface Plugin {
  name: string;
  globalFlags?: Flags;
  commands?: readonly Command[];
  /** Listed for every command beside `human` and `json`. */
  outputModes?: readonly string[];
  /** Runs before validation, when only the plugin's own flags have values. `partial` is set for completion. */
  settings?(context: BaseContext, options: { partial?: boolean }): MaybePromise<Settings | undefined>;
  /** Runs after validation and before any gate or handler, so what it refuses has changed nothing. */
  present?(context: BaseContext): MaybePromise<Presenter | undefined>;
  /** Asked when neither the variable nor the tool's own resolver has a credential. */
  credential?(context: BaseContext): MaybePromise<Credential | undefined>;
  /** The command that stores a credential, for the hint of `unauthenticated`. */
  loginCommand?: string;
  /** Asked when a command needs a credential and has none. What it gives ends the hint of `unauthenticated`. */
  credentialHint?(context: BaseContext): MaybePromise<string | undefined>;
}
