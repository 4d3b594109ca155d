import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { BaseContext } from "./context.js";

export type MaybePromise<T> = T | Promise<T>;

/** A value that Tab can offer. */
export type Candidate = string | { value: string; description?: string };

/** Where Tab finds values: the file system, or a function that is told what has been typed so far. */
export type Completer =
  "file" | "directory" | ((context: BaseContext & { typed: string }) => MaybePromise<readonly Candidate[]>);

/** The kinds of value that an input can have. */
export type KindName = "string" | "boolean" | "integer" | "number" | "map" | "json";

/** The fields that flags and positionals share. */
interface Input {
  /** What it is for, in help. */
  description?: string;
  /** The allowed values, which also become its type. */
  choices?: readonly (string | number)[];
  /** With `type: "integer"`: it also takes whole numbers that are too large for a number, and gives them as bigints. */
  bigint?: boolean;
  /** Checks each value after it has been converted by `type`. The handler gets the schema's output. */
  schema?: StandardSchemaV1;
  /** What Tab offers. `"file"` and `"directory"` also mark the value as a path, in which `~/` is the home folder. */
  complete?: Completer;
}

/** A flag's declaration. */
export interface Flag extends Input {
  /** The kind of value. A `map` takes repeated `key=value`, and `json` takes any JSON value. */
  type: KindName;
  /** One letter, without the dash. */
  short?: string;
  /** Other long names, without the dashes. */
  aliases?: readonly string[];
  /** It must have a value from some source. */
  required?: boolean;
  /** With `required`: another flag that can stand in for this one, such as one that names a file of values. */
  unless?: string;
  /** The value when no source has one. A boolean may have one only if it is `negatable`. */
  default?: unknown;
  /** The value when the flag stands with none. */
  implicit?: unknown;
  /** Adds `--no-NAME`, which gives `false` for a boolean, `[]` for a list and `null` for all else. */
  negatable?: boolean;
  /** It may be repeated, and the value is an array. */
  multiple?: boolean;
  /** With `multiple`, or for a map: it takes all the words that follow it, up to the next flag. */
  variadic?: boolean;
  /** With `multiple`, or for a map: splits each value, and the variable, at this text. */
  separator?: string;
  /** Adds `--NAME-file PATH`, which reads the value from a file, or from stdin for `-`. */
  fromFile?: boolean;
  /** The variable to read when the flag is not given. `<TOOL>` in a global flag's stands for the tool's name. */
  env?: string;
  /** The config key to read when neither the flag nor its variable is given. */
  config?: string;
  /** Keeps its value out of all output. */
  secret?: boolean;
  /** Flags that cannot be given along with this one. Name one that is declared elsewhere with its dashes. */
  excludes?: readonly string[];
  /** Flags that must have a value when this one is given. Name one that is declared elsewhere with its dashes. */
  needs?: readonly string[];
  /** The heading that it stands under in help. */
  group?: string;
  /** What to use instead. The flag still works, and gives a warning. */
  deprecated?: string;
  /** Keeps the flag out of help, `describe`, the manifest, completion and MCP. */
  hidden?: boolean;
  /** Whether an MCP caller may set it. Unless set, a command's own flags are inputs and global flags are not. */
  mcp?: boolean;
}

/** Flags by name, without the dashes. */
export type Flags = Readonly<Record<string, Flag>>;

/** A positional's declaration. */
export interface Positional extends Input {
  /** The name that help shows, and that the handler reads it under. */
  name: string;
  /** The kind of value. It is `string` unless set. */
  type?: "string" | "integer" | "number";
  /** True unless set. */
  required?: boolean;
  /** Takes all the remaining values, as an array. */
  variadic?: boolean;
}

/** Whether an input's values are paths. */
export function isPath({ complete }: Input): boolean {
  return typeof complete === "string";
}

/** The name of a flag that `needs` or `excludes` refers to. */
export function relatedName(reference: string): string {
  return reference.replace(/^--/, "");
}
