import type { Extensions } from "@rungrad/manifest";
import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import type { AnyContext, Middleware } from "./context.js";
import type { Flags, MaybePromise, Positional } from "./input.js";

/** What `render` may know of stdout. Colour codes are taken out where `color` is false. */
export interface View {
  /** The terminal's width. There is none in a pipe. */
  readonly columns: number | undefined;
  readonly color: boolean;
}

export type Render<T> = (value: T, view: View) => MaybePromise<string>;

type Schema<Output> =
  StandardSchemaV1<unknown, Output> | StandardJSONSchemaV1<unknown, Output> | { readonly [keyword: string]: unknown };

/** A JSON Schema, or a Standard Schema such as zod's. A function keeps it from loading in ordinary runs. */
export type ResultSchema<Output = unknown> = Schema<Output> | (() => MaybePromise<Schema<Output>>);

/** Commands, or a function that loads them when they are first needed. */
export type Commands = readonly Command[] | (() => MaybePromise<readonly Command[]>);

/** What search needs of a command. Of its inputs, those that the usage line shows are enough. */
export type Outline = Pick<
  Command,
  "name" | "summary" | "description" | "keywords" | "aliases" | "deprecated" | "usage" | "args" | "flags"
>;

/** The fields that commands and groups share. */
export interface Descriptive {
  /** Letters, digits and `_ . : + -`. */
  name: string;
  /** One line, for lists of commands. */
  summary: string;
  /** Longer help. */
  description?: string;
  /** Other names. */
  aliases?: readonly string[];
  /** More words by which search finds it, and all commands below it. */
  keywords?: readonly string[];
  /** The heading that it stands under in its parent's help. */
  group?: string;
  /** What to use instead. The command still works, and gives a warning. */
  deprecated?: string;
  /** The usage line, in place of the one that is worked out. The tool's name and the path may be left out. */
  usage?: string;
  /** Text at the end of its help. */
  epilogue?: string;
  /** Keeps it out of help, `describe`, the manifest, completion and MCP. It still runs. */
  hidden?: boolean;
  /** Whole command lines. The first is the hint of a usage error. `<tool>` at the start is the tool's name. */
  examples?: readonly string[];
  /** Paths of other commands, without the tool's name. */
  related?: readonly string[];
  /** A product's own metadata for the manifest, by namespace. */
  extensions?: Extensions;
  /** `false` keeps it, and all commands below it, from being MCP tools. */
  mcp?: boolean;
  /** Runs around it and all commands below it, outermost first. */
  middleware?: readonly Middleware[];
}

/** The fields that say what a command does besides returning a result. */
export interface Behaviour<Context> {
  /** It changes something. `plan` and `destructive` imply it. A function decides for each input. */
  mutates?: boolean | ((context: Context) => MaybePromise<boolean>);
  /** It refuses to act without `--confirm`. A function decides for each input. */
  destructive?: boolean | ((context: Context) => MaybePromise<boolean>);
  /** How long it gets to finish after a signal: 10 seconds once it has begun a change, and otherwise 2, unless set. */
  graceSeconds?: number;
  /** What each of the command's own error codes means. */
  errors?: Readonly<Record<string, string>>;
  /** What each exit code means that it gives to `setExitCode` or to an error. */
  exitCodes?: Readonly<Record<number, string>>;
}

/** A declared command, with its types erased. A group is one that has `commands` and no handler. */
export interface Command extends Descriptive, Behaviour<AnyContext> {
  commands?: Commands;
  /** The visible commands of a lazy group that holds no groups. Search reads this, and then need not load them. */
  outline?(): MaybePromise<readonly Outline[]>;
  flags?: Flags;
  /**
   * Makes this a stand-in, with only what its group's help shows, for the command of the same name that it loads. That
   * happens when a run reaches it, or a listing needs it.
   */
  load?(): MaybePromise<Command>;
  args?: readonly Positional[];
  stdin?: boolean;
  passThrough?: boolean;
  requiresAuth?: boolean;
  supportsMeta?: boolean;
  output?: "items" | "raw";
  endless?: boolean;
  result?: ResultSchema;
  run?(context: AnyContext): unknown;
  plan?(context: AnyContext): unknown;
  apply?(plan: unknown, context: AnyContext): unknown;
  render?: Render<never>;
  renderItem?: Render<never>;
  renderPlan?: Render<never>;
  /** Marks the framework's own commands, which have no handler. */
  builtin?: "describe" | "help" | "complete" | "completion" | "manifest" | "skill" | "version";
}

/** Whether a command runs by itself, and is not just a group. */
export function isRunnable({ run, plan, builtin }: Command): boolean {
  return Boolean(run ?? plan ?? builtin);
}
