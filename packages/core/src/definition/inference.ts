// All the clever types live here: they carry a declaration's types to its handlers.
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Behaviour, Command, Commands, Descriptive, Render, ResultSchema } from "./command.js";
import type { BaseContext, MetaContext } from "./context.js";
import type { Flag, Flags, MaybePromise, Positional } from "./input.js";

type Value<Input> = Input extends { schema: StandardSchemaV1<unknown, infer Output> }
  ? Output
  : Input extends { choices: readonly (infer Choice)[] }
    ? Choice
    : Input extends { type: "integer" | "number" }
      ? number
      : string;

type FlagValue<F> = F extends { type: "boolean" }
  ? boolean
  : F extends { multiple: true }
    ? Value<F>[]
    : F extends { required: true } | { default: string | number }
      ? Value<F>
      : Value<F> | undefined;

type PositionalValue<P> = P extends { variadic: true }
  ? Value<P>[]
  : P extends { required: false }
    ? Value<P> | undefined
    : Value<P>;

/** The values that a set of flags gives to a handler. */
export type FlagValues<F> = { -readonly [Name in keyof F]: FlagValue<F[Name]> };

type ArgValues<A extends readonly Positional[]> = {
  [P in A[number] as string extends P["name"] ? never : P["name"]]: PositionalValue<P>;
};

/** TypeScript looks for surplus fields only where it does not infer the type, so this rules them out by name. */
type Exact<Inputs, Known> = { [Key in keyof Inputs]: Record<Exclude<keyof Inputs[Key], keyof Known>, never> };

/** What a handler gets. `token` comes with `requiresAuth`, and `meta` with `supportsMeta`. */
export type Context<F = unknown, A extends readonly Positional[] = [], Auth = false, Meta = false> = ([Meta] extends [
  true,
]
  ? MetaContext
  : BaseContext) & { flags: FlagValues<F>; args: ArgValues<A> } & ([Auth] extends [true] ? { token: string } : unknown);

type Handlers<C, Plan, Result> =
  | { run(context: C): MaybePromise<Result>; plan?: never; apply?: never; renderPlan?: never }
  | {
      /** Works out what would change, and only reads. */
      plan(context: C): MaybePromise<Plan>;
      /** Makes the change. It is never reached under `--dry-run`, or without a confirmation that is due. */
      apply(plan: Plan, context: C): MaybePromise<Result>;
      renderPlan?: Render<Plan>;
      run?: never;
    };

/** What `defineCommand` takes. */
export type CommandDefinition<F, A extends readonly Positional[], Auth, Meta, Plan, Declared, Result> = Descriptive &
  Behaviour & {
    flags?: F & Flags & NoInfer<Exact<F, Flag>>;
    args?: A & NoInfer<Exact<A, Positional>>;
    /** Subcommands of a command that also runs by itself. */
    commands?: Commands;
    requiresAuth?: Auth;
    supportsMeta?: Meta;
    result?: ResultSchema<Declared>;
    /** The result as text, in place of the `key: value` listing. */
    render?: Render<Result>;
  } & Handlers<Context<F, A, Auth, Meta>, Plan, Result>;

/** What `defineGroup` takes. */
export interface GroupDefinition extends Descriptive {
  commands: Commands;
}

/** Declares a command. Types flow from its flags and positionals to its handlers, and from the result to `render`. */
export function defineCommand<
  const F extends Flags = Record<never, never>,
  const A extends readonly Positional[] = readonly Positional[],
  Auth extends boolean = false,
  Meta extends boolean = false,
  Plan = never,
  Declared = unknown,
  Result extends Declared = Declared,
>(definition: CommandDefinition<F, A, Auth, Meta, Plan, Declared, Result>): Command {
  return definition as unknown as Command;
}

/** Declares a group of commands. Give `commands` as an async function to load them only when they are needed. */
export function defineGroup(definition: GroupDefinition): Command {
  return definition;
}

/** Declares flags apart from a command, to share them or to make them global, and keeps their exact types. */
export function defineFlags<const F extends Flags>(flags: F & NoInfer<Exact<F, Flag>>): F {
  return flags;
}
