// The types of the values that declared flags and positionals give to a handler.
import type { JsonValue } from "@rungrad/envelope";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Positional } from "./input.js";

interface KindValues {
  string: string;
  boolean: boolean;
  integer: number;
  number: number;
  map: Record<string, string>;
  json: JsonValue;
}

/** One value before the schema has seen it. A flag that is typed as just `Flag` counts as a string. */
export type PlainValue<Input> = Input extends { choices: readonly (infer Choice)[] }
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

export type ArgValues<A> = A extends readonly Positional[]
  ? { [P in A[number] as string extends P["name"] ? never : P["name"]]: PositionalValue<P> }
  : never;

export type ItemOf<Returned> = Returned extends AsyncIterable<infer Item> | Iterable<infer Item> ? Item : never;
