// What an author declares, with the types that carry a command's inputs to its handlers, and its result to `render`.
import type { Behaviour, Command, Commands, Descriptive, Render, ResultSchema } from "./command.js";
import type { BaseContext, MetaContext, Stdin } from "./context.js";
import type { Flags, MaybePromise, Positional } from "./input.js";
import type { ArgValues, FlagValues, ItemOf } from "./input-types.js";
import type { CheckedArgs, CheckedFlags, Mistake } from "./type-mistakes.js";

type If<Condition, Fields> = [Condition] extends [true] ? Fields : unknown;

/** What a handler gets. `token`, `meta`, `stdin` and `rest` are there if the command declares a use for them. */
export type Context<F = unknown, A = [], Auth = false, Meta = false, Reads = false, Passes = false> = BaseContext & {
  flags: FlagValues<F>;
  args: ArgValues<A>;
} & If<Auth, { token: string }> &
  If<Meta, MetaContext> &
  If<Reads, { stdin: Stdin }> &
  If<Passes, { rest: string[] }>;

type Chunk = string | Uint8Array;
type Many<T> = (Iterable<T> | AsyncIterable<T>) & object;

type Returnable<Output, Declared> = Output extends "items"
  ? Many<Declared extends readonly (infer Item)[] ? Item : unknown>
  : Output extends "raw"
    ? // biome-ignore lint/suspicious/noConfusingVoidType: a handler that only prints returns nothing.
      Chunk | Many<Chunk> | undefined | void
    : Declared;

/** The fields of a command that are not those of a group, with its handler's context `C`. */
interface CommandFields<F, A, Auth, Meta, Reads, Passes, Output, Plan, Declared, Returned, C>
  extends Descriptive,
    Behaviour<C> {
  /** Flags by name, without the dashes. */
  flags?: F & Flags & NoInfer<CheckedFlags<F>>;
  /** Positionals, in their order. */
  args?: A & NoInfer<CheckedArgs<A>>;
  /** Gives the handler `stdin`. */
  stdin?: Reads;
  /** Gives the handler `rest`: all from `--` or the first surplus positional on, untouched. */
  passThrough?: Passes;
  /** Subcommands of a command that also runs by itself. */
  commands?: Commands;
  /** Gives the handler `token`, and fails with `unauthenticated` if there is none. */
  requiresAuth?: Auth;
  /** Gives the handler `meta`, and the command `--include-meta`. */
  supportsMeta?: Meta;
  /** `items`: the handler gives an iterable, which is printed as it comes. `raw`: the command owns stdout. */
  output?: Output;
  /** The items go on until the run is stopped. */
  endless?: boolean;
  /** The schema of the result. For items, that is the list. */
  result?: ResultSchema<Declared>;
  /** The result as text, in place of the `key: value` listing. For items, it gets the whole list. */
  render?: Render<Output extends "items" ? ItemOf<Returned>[] : Returned>;
  /** One item as text, printed as it comes. */
  renderItem?: Render<ItemOf<Returned>>;
  /** The plan as text, for a dry run and a confirmation. */
  renderPlan?: Render<Plan>;
}

interface HandlerFields<C, Plan, Returned> {
  /** The handler. A command has either this, or `plan` with `apply`. */
  run?(context: C): MaybePromise<Returned>;
  /** Works out what would change, and only reads. */
  plan?(context: C): MaybePromise<Plan>;
  /** Makes the change. It is never reached under `--dry-run`, or without a confirmation that is due. */
  apply?(plan: Plan, context: C): MaybePromise<Returned>;
}

type RunOrPlan =
  | { run: unknown; plan?: undefined; apply?: undefined }
  | { plan: unknown; apply: unknown; run?: Mistake<"A command has either run, or plan with apply"> };

/** Where this is expected, the compiler leaves `"open"` as it is, and does not widen it to `string`. */
type Literals =
  | ""
  | 0
  | (string & {})
  | (number & {})
  | boolean
  | null
  | undefined
  | { readonly [key: string]: Literals }
  | Promise<Literals>
  | Iterable<Literals>
  | AsyncIterable<Literals>;

/**
 * What a handler returns is typed before `result` is read, so it has to keep its literals to fit an enum there. No
 * definition fits this, but the compiler goes by it as it types one that has a `result`.
 */
interface WithResult<C, Plan> extends Mistake<"A command has either run, or plan with apply"> {
  result: object;
  run?(context: C): Literals;
  apply?(plan: Plan, context: C): Literals;
}

type Handlers<C, Plan, Returned> =
  WithResult<C, Plan> | (HandlerFields<C, Plan, Returned> & RunOrPlan & ({ result?: undefined } | { result: object }));

/** What `defineCommand` takes. */
export type CommandDefinition<
  F,
  A,
  Auth,
  Meta,
  Plan,
  Declared,
  Returned,
  Reads = false,
  Passes = false,
  Output = undefined,
> = CommandFields<
  F,
  A,
  Auth,
  Meta,
  Reads,
  Passes,
  Output,
  Plan,
  Declared,
  Returned,
  Context<F, A, Auth, Meta, Reads, Passes>
> &
  Handlers<Context<F, A, Auth, Meta, Reads, Passes>, Plan, Returned>;

/** What `defineGroup` takes. */
export interface GroupDefinition extends Descriptive, Pick<Command, "outline"> {
  /** Its commands, or a function that loads them when a run goes through the group. */
  commands: Commands;
}

/** Declares a command. Types flow from its flags and positionals to its handlers, and from the result to `render`. */
export function defineCommand<
  const F extends Flags = Record<never, never>,
  const A extends readonly Positional[] = readonly Positional[],
  Auth extends boolean = false,
  Meta extends boolean = false,
  Reads extends boolean = false,
  Passes extends boolean = false,
  Output extends Command["output"] = undefined,
  Plan = unknown,
  Declared = unknown,
  Returned extends Returnable<Output, Declared> = Returnable<Output, Declared>,
>(definition: CommandDefinition<F, A, Auth, Meta, Plan, Declared, Returned, Reads, Passes, Output>): Command {
  return definition as unknown as Command;
}

/** Declares a group of commands. Give `commands` as an async function to load them only when they are needed. */
export function defineGroup(definition: GroupDefinition): Command {
  return definition;
}

/** Declares flags apart from a command, to share them or to make them global, and keeps their exact types. */
export function defineFlags<const F extends Flags>(flags: F & NoInfer<CheckedFlags<F>>): F {
  return flags;
}
