import type { Reply } from "@rungrad/envelope";
import type { Extensions } from "@rungrad/manifest";
import type { StandardJSONSchemaV1 } from "@standard-schema/spec";
import type { Session } from "../run/host.js";
import type { AnyContext } from "./context.js";
import type { Flags, MaybePromise, Positional } from "./input.js";

/** What `render` may know of stdout. Colour codes are taken out where `color` is false. */
export interface View {
  /** The terminal's width. There is none in a pipe. */
  readonly columns: number | undefined;
  readonly color: boolean;
}

export type Render<T> = (value: T, view: View) => MaybePromise<string>;

type Schema<Output> = StandardJSONSchemaV1<unknown, Output> | { readonly [keyword: string]: unknown };

/** A JSON Schema, or a schema that can give one, such as zod's. A function keeps it from loading in ordinary runs. */
export type ResultSchema<Output = unknown> = Schema<Output> | (() => MaybePromise<Schema<Output>>);

/** Commands, or a function that loads them when they are first needed. */
export type Commands = readonly Command[] | (() => MaybePromise<readonly Command[]>);

/** The fields that commands and groups share. */
export interface Descriptive {
  name: string;
  /** One line, for lists of commands. */
  summary: string;
  description?: string;
  aliases?: readonly string[];
  /** Keeps it out of help, `describe`, the manifest, completion and MCP. It still runs. */
  hidden?: boolean;
  /** Whole command lines. The first is the hint of a usage error. */
  examples?: readonly string[];
  /** Paths of other commands, without the tool's name. */
  related?: readonly string[];
  extensions?: Extensions;
  /** `false` keeps it, and all commands below it, from being MCP tools. */
  mcp?: boolean;
}

/** The fields that say what a command does besides returning a result. */
export interface Behaviour {
  /** Implied by `plan` and by `destructive`. */
  mutates?: boolean;
  /** Makes the command refuse to act without `--confirm`. */
  destructive?: boolean;
  /** What each of the command's own error codes means. */
  errors?: Readonly<Record<string, string>>;
}

/** A declared command, with its types erased. A group is one that has `commands` and no handler. */
export interface Command extends Descriptive, Behaviour {
  commands?: Commands;
  flags?: Flags;
  args?: readonly Positional[];
  requiresAuth?: boolean;
  supportsMeta?: boolean;
  result?: ResultSchema;
  run?(context: AnyContext): unknown;
  plan?(context: AnyContext): unknown;
  apply?(plan: unknown, context: AnyContext): unknown;
  render?: Render<never>;
  renderPlan?: Render<never>;
  /** The framework's own commands answer with a whole reply, since not all of them use the envelope. */
  builtin?(session: Session): Promise<Reply>;
}

/** Whether a command runs by itself, and is not just a group. */
export function isRunnable({ run, plan, builtin }: Command): boolean {
  return Boolean(run ?? plan ?? builtin);
}
