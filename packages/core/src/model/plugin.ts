import type { JsonObject, JsonValue } from "@rungrad/envelope";
import type { Command, View } from "./command.js";
import type { BaseContext, Credential, Middleware, Progress } from "./context.js";
import type { Terminal } from "./host.js";
import type { Flag, Flags, MaybePromise } from "./input.js";

/** A flag's value that has yet to be validated, as texts or as one JSON value, and where it came from. */
export type Setting = { source: string } & ({ texts: readonly string[] } | { json: unknown });

/** Looks up the value for a flag's `config` key. */
export type Settings = (key: string, flag: Flag) => Setting | undefined;

/** What the `settings` hook is asked for. */
export interface SettingsRequest {
  /** The config keys of the command's flags. */
  keys: readonly string[];
  /** All the flags that the command takes. */
  flags: ReadonlyMap<string, Flag>;
  /** Set for completion, where the command line is not finished. */
  partial: boolean;
}

/** How the caller wants the output. */
export type Format = "text" | "json" | "jsonl";

/** What the `present` hook is told of a run's output. */
export interface Presentation {
  format: Format;
  /** What the run gives. A dry run gives a `value`, and `describe` a `document`, which is JSON in every format. */
  output: "value" | "items" | "raw" | "document";
  endless: boolean;
  /** Whether the run may change something, so that its result may be the only record of that. */
  mutates: boolean;
  /** The JSON Schema of the result, if one is declared. */
  resultSchema(): Promise<JsonObject | undefined>;
  /** Stderr, if a person is looking at it. */
  terminal(): Terminal | undefined;
  /** Shows one line below all other output on stderr, until the next call. An empty one clears it. */
  status(line: string): void;
}

/** A plugin's say in how one run is shown. The selections of several plugins apply in the order of the plugins. */
export interface Presenter {
  /** Silences `log`. */
  quiet?: boolean;
  progress?(update: Progress): void;
  /** Replaces the result, in every format. It gets plain data without secrets, and for items the whole list. */
  select?(result: JsonValue): MaybePromise<JsonValue>;
  /** Writes the selected result as text, in place of `render`. It must spell out control characters in data. */
  text?(result: JsonValue, view: View): MaybePromise<string>;
  /** Does for one item what `select` does for the list, so that items print as they come. It gives any number. */
  selectItem?(item: JsonValue): MaybePromise<JsonValue[]>;
  /** Does for one item what `text` does for the list. It gives the item's line, without a line feed. */
  itemText?(item: JsonValue, view: View): string;
  /** Runs before the reply is written. */
  close?(): unknown;
}

/** Adds flags and commands to a tool, and takes part in its runs. The hooks are listed in the order of a run. */
export interface Plugin {
  name: string;
  globalFlags?: Flags;
  /** Those of its flags that only change how a result is shown. They enter no plan id, and do not reach MCP calls. */
  displayFlags?: readonly string[];
  commands?: readonly Command[];
  /** Listed for every command beside `human` and `json`. */
  outputModes?: readonly string[];
  /** Its services report metadata, so the tool's own commands take `--include-meta` unless they say otherwise. */
  supportsMeta?: boolean;
  /** Runs before validation, when only the plugin's own flags have values. */
  settings?(context: BaseContext, request: SettingsRequest): MaybePromise<Settings | undefined>;
  /** Runs after validation and before any gate or handler, so what it refuses has changed nothing. */
  present?(context: BaseContext, presentation: Presentation): MaybePromise<Presenter | undefined>;
  /** Runs around every command, inside the CLI's own middleware. */
  middleware?: readonly Middleware[];
  /** Stands in for `auth.server` in a tool that declares none. Ask `context.cli.auth.server`, which holds either. */
  server?(context: BaseContext): MaybePromise<string | URL | undefined>;
  /** Asked when neither the variable nor the tool's own resolver has a credential. */
  credential?(context: BaseContext): MaybePromise<Credential | undefined>;
  /** The command that stores a credential, for the hint of `unauthenticated`. */
  loginCommand?: string;
  /** Asked when a command needs a credential and has none. What it gives ends the hint of `unauthenticated`. */
  credentialHint?(context: BaseContext): MaybePromise<string | undefined>;
  /**
   * Sends a request for another plugin, such as a login, with the tool's proxy, timeout and trace. It adds no
   * credential, and gives the answer whatever its status.
   */
  fetch?(context: BaseContext, url: string | URL, init?: RequestInit): Promise<Response>;
  /** What a plan id covers for this plugin, such as the profile, in place of the values of its flags. */
  planScope?(context: BaseContext): unknown;
}
