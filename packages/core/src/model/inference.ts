// All the clever types live here: they carry a declaration's types to its handlers, and word its mistakes.
import type { JsonValue } from "@rungrad/envelope";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Behaviour, Command, Commands, Descriptive, Render, ResultSchema } from "./command.js";
import type { BaseContext, MetaContext, Stdin } from "./context.js";
import type { Flag, Flags, MaybePromise, Positional } from "./input.js";
import type { KINDS } from "./kinds.js";

// What a handler gets.

interface KindValues {
  string: string;
  boolean: boolean;
  integer: number;
  number: number;
  map: Record<string, string>;
  json: JsonValue;
}

/** One value before the schema has seen it. A flag that is typed as just `Flag` counts as a string. */
type PlainValue<Input> = Input extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Input extends { type: infer Type extends keyof KindValues }
    ?
        | KindValues[keyof KindValues extends Type ? "string" : Type]
        | (Input extends { type: "integer"; bigint: true } ? bigint : never)
    : string;

type Value<Input> = Input extends { schema: StandardSchemaV1<unknown, infer Output> } ? Output : PlainValue<Input>;

/** Whether a field is declared and can have this value. One that is worked out at run time is only a `boolean`. */
type MayBe<Input, Field extends string, Option> =
  Input extends Record<Field, infer Declared> ? (Option extends Declared ? true : false) : false;

/** `undefined`, unless the flag always has a value: a given one, its default, or the empty one of its kind. */
type IfAbsent<F> = F extends { required: true; unless?: undefined } | { default: NonNullable<unknown> | null }
  ? never
  : MayBe<F, "negatable", true> extends true
    ? undefined
    : F extends { multiple: true } | { type: "boolean" } | { type: "map"; schema?: undefined }
      ? never
      : undefined;

/** `null`, if `--no-NAME` gives that. A boolean and a list have an empty value of their own. */
type IfNegated<F> = F extends { multiple: true } | { type: "boolean" }
  ? never
  : MayBe<F, "negatable", true> extends true
    ? null
    : never;

type FlagValue<F> = (F extends { multiple: true } ? Value<F>[] : Value<F>) | IfNegated<F> | IfAbsent<F>;

type PositionalValue<P> = P extends { variadic: true }
  ? Value<P>[]
  : MayBe<P, "required", false> extends true
    ? Value<P> | undefined
    : Value<P>;

/** The values that a set of flags gives to a handler. */
export type FlagValues<F> = { -readonly [Name in keyof F]: FlagValue<F[Name]> };

type ArgValues<A> = A extends readonly Positional[]
  ? { [P in A[number] as string extends P["name"] ? never : P["name"]]: PositionalValue<P> }
  : never;

type If<Condition, Fields> = [Condition] extends [true] ? Fields : unknown;

/** What a handler gets. `token`, `meta`, `stdin` and `rest` are there if the command declares a use for them. */
export type Context<F = unknown, A = [], Auth = false, Meta = false, Reads = false, Passes = false> = BaseContext & {
  flags: FlagValues<F>;
  args: ArgValues<A>;
} & If<Auth, { token: string }> &
  If<Meta, MetaContext> &
  If<Reads, { stdin: Stdin }> &
  If<Passes, { rest: string[] }>;

// What a declaration may say. TypeScript looks for surplus fields only where it does not infer the type, so each wrong
// field is held to a `Mistake`, whose sentence the compiler's error then shows.

interface Mistake<Sentence> {
  mistake: Sentence;
}

/** Holds a value to a type, or else to a sentence. */
type Must<Value, Allowed, Sentence> = [Value] extends [Allowed | undefined] ? unknown : Mistake<Sentence>;

type FrameworkFlag = "json" | "jsonl" | "help" | "dry-run" | "expect-plan" | "confirm" | "include-meta";

type Forbidden<F> = F extends { type: infer Type extends keyof typeof KINDS }
  ? (typeof KINDS)[Type]["forbids"][number]
  : never;

/** What an author may write as a value. One known only as a string or a number meets its choices at run time. */
type Written<F, Value> = F extends { type: "json" }
  ? unknown
  : Readonly<PlainValue<string extends Value ? Omit<F, "choices"> : number extends Value ? Omit<F, "choices"> : F>>;

type NotWritable<F, Field extends string> = F extends { choices: unknown }
  ? `The ${Field} must be one of the choices`
  : `The ${Field} must be of the flag's type`;

type CheckedDefault<F, Value> = F extends { secret: true }
  ? Must<Value, never, "A secret flag cannot have a default">
  : F extends { multiple: true }
    ? Must<Value, readonly Written<F, ItemOf<Value>>[], `${NotWritable<F, "default">}, in an array`>
    : F extends { type: "boolean"; negatable?: false }
      ? Must<Value, boolean extends Value ? boolean : false, "A boolean needs negatable: true to have this default">
      : Must<Value, Written<F, Value>, NotWritable<F, "default">>;

type CheckedChoices<Input, Value> = Must<
  Value,
  readonly (Input extends { type: "integer" | "number" } ? number : string)[],
  "The choices must be of the input's type"
>;

/** Names that are only known to be strings are checked at run time. */
type CheckedRelation<
  Value,
  Siblings,
  Known = Siblings | FrameworkFlag | `--${string}`,
> = Value extends readonly (infer Name extends string)[]
  ? string extends Name
    ? unknown
    : Must<Name, Known, `No flag here is named ${Exclude<Name, Known>}. Name one from elsewhere with its dashes`>
  : unknown;

type CheckedListField<F, Value, Field extends string> = F extends { multiple: boolean } | { type: "map" }
  ? unknown
  : Must<Value, false, `A flag needs multiple: true to have ${Field}`>;

/** The fields of the flag `F` that depend on its other fields, each with the check of a `Value` for it. */
interface FieldChecks<F, Value, Siblings> {
  default: CheckedDefault<F, Value>;
  implicit: Must<Value, Written<F, Value>, NotWritable<F, "implicit value">>;
  choices: CheckedChoices<F, Value>;
  needs: CheckedRelation<Value, Siblings>;
  excludes: CheckedRelation<Value, Siblings>;
  unless: CheckedRelation<[Value], Siblings>;
  variadic: CheckedListField<F, Value, "variadic">;
  separator: CheckedListField<F, Value, "separator">;
}

type CheckedField<F, Field extends keyof F, Siblings> =
  Field extends Forbidden<F>
    ? Must<F[Field], never, `A flag of this type cannot have ${Field & string}`>
    : Field extends keyof FieldChecks<F, unknown, Siblings>
      ? FieldChecks<F, F[Field], Siblings>[Field]
      : Field extends keyof Flag
        ? unknown
        : Mistake<`A flag has no field ${Field & string}`>;

/** Flags whose kind is not known until run time are checked then. */
type CheckedFlags<F> = {
  [Name in keyof F]: Flag["type"] extends F[Name][keyof F[Name] & "type"]
    ? unknown
    : { [Field in keyof F[Name]]: CheckedField<F[Name], Field, Exclude<keyof F, Name>> };
};

type CheckedArgs<A> = {
  readonly [Index in keyof A]: Positional extends A[Index]
    ? unknown
    : {
        [Field in keyof A[Index]]: Field extends "choices"
          ? CheckedChoices<A[Index], A[Index][Field]>
          : Field extends keyof Positional
            ? unknown
            : Mistake<`A positional has no field ${Field & string}`>;
      };
};

// What a handler gives.

type Chunk = string | Uint8Array;
type Many<T> = (Iterable<T> | AsyncIterable<T>) & object;

type Returnable<Output, Declared> = Output extends "items"
  ? Many<Declared extends readonly (infer Item)[] ? Item : unknown>
  : Output extends "raw"
    ? // biome-ignore lint/suspicious/noConfusingVoidType: a handler that only prints returns nothing.
      Chunk | Many<Chunk> | undefined | void
    : Declared;

type ItemOf<Returned> = Returned extends AsyncIterable<infer Item> | Iterable<infer Item> ? Item : never;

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
