import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { BaseContext } from "./context.js";

export type MaybePromise<T> = T | Promise<T>;

/** A value that Tab can offer. */
export type Candidate = string | { value: string; description?: string };

/** Where Tab finds values: the file system, or a function that is told what has been typed so far. */
export type Completer =
  "file" | "directory" | ((context: BaseContext & { typed: string }) => MaybePromise<readonly Candidate[]>);

interface Valued<Value> {
  description?: string;
  choices?: readonly Value[];
  /** Checks each value after it has been converted by `type`. The handler gets the schema's output. */
  schema?: StandardSchemaV1;
  complete?: Completer;
}

interface AnyFlag {
  description?: string;
  /** One letter, without the dash. */
  short?: string;
  required?: boolean;
  /** The variable to read when the flag is not given. */
  env?: string;
  /** The config key to read when neither the flag nor its variable is given. */
  config?: string;
  /** Keeps the flag out of help, `describe`, the manifest, completion and MCP. */
  hidden?: boolean;
  /** Flags that cannot be given along with this one. */
  excludes?: readonly string[];
  /** Flags that must have a value when this one is given. */
  needs?: readonly string[];
  /** Whether an MCP caller may set it. Unless set, a command's own flags are inputs and global flags are not. */
  mcp?: boolean;
}

type ValueFlag<Type, Value> = AnyFlag &
  Valued<Value> & { type: Type } & (
    | { multiple?: false; secret?: false; default?: Value }
    | { multiple: true; secret?: false; default?: readonly Value[] }
    | { multiple?: boolean; secret: true; default?: never }
  );

type BooleanFlag = AnyFlag & { type: "boolean" } & {
  [Field in "default" | "multiple" | "secret" | "choices" | "schema" | "complete"]?: never;
};

/** A flag's declaration. A `secret` flag's value is kept out of all output. */
export type Flag = ValueFlag<"string", string> | ValueFlag<"integer" | "number", number> | BooleanFlag;

/** Flags by name, without the dashes. */
export type Flags = Readonly<Record<string, Flag>>;

/** A positional's declaration. */
export type Positional = {
  name: string;
  /** True unless set. */
  required?: boolean;
  /** Takes all the remaining values, as an array. */
  variadic?: boolean;
} & (({ type?: "string" } & Valued<string>) | ({ type: "integer" | "number" } & Valued<number>));
