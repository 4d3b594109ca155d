// What a declared flag or positional may say. TypeScript looks for surplus fields only where it does not infer the type,
// so each wrong field is held to a `Mistake`, whose sentence the compiler's error then shows.
import type { Flag, Positional } from "./input.js";
import type { ItemOf, PlainValue } from "./input-types.js";
import type { KINDS } from "./kinds.js";

export interface Mistake<Sentence> {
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
export type CheckedFlags<F> = {
  [Name in keyof F]: Flag["type"] extends F[Name][keyof F[Name] & "type"]
    ? unknown
    : { [Field in keyof F[Name]]: CheckedField<F[Name], Field, Exclude<keyof F, Name>> };
};

export type CheckedArgs<A> = {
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
