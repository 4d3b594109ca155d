import type { Keywords } from "./alternatives.js";

/** For each type that has a size, the keywords that bound it from below and from above. */
const SIZES = {
  string: ["minLength", "maxLength"],
  array: ["minItems", "maxItems"],
  object: ["minProperties", "maxProperties"],
} as const;

/** The keywords that `unmetLimit` reads. */
export const LIMIT_KEYWORDS = [
  ...Object.values(SIZES).flat(),
  ...["minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum", "multipleOf", "uniqueItems"],
];

/** The name of a limit of `wide` that a value of `narrow` may break. */
export function unmetLimit(wide: Keywords, narrow: Keywords): string | undefined {
  const mayBe = (type: string) => narrow.type === undefined || narrow.type === type;
  const number = (value: unknown, otherwise: number) => (typeof value === "number" ? value : otherwise);

  const length = typeof narrow.const === "string" ? [...narrow.const].length : undefined;
  for (const [type, [least, most]] of Object.entries(SIZES)) {
    if (!mayBe(type)) continue;
    if (number(narrow[least] ?? length, 0) < number(wide[least], 0)) return least;
    if (number(narrow[most] ?? length, Infinity) > number(wide[most], Infinity)) return most;
  }
  if (mayBe("array") && wide.uniqueItems && !narrow.uniqueItems) return "uniqueItems";
  if (!mayBe("number") && !mayBe("integer")) return undefined;

  for (const side of ["minimum", "maximum"] as const) {
    const [allowed, reached] = [boundOf(wide, side), boundOf(narrow, side)];
    if (reached.at > allowed.at || (reached.at === allowed.at && allowed.open && !reached.open)) return side;
  }
  const step = number(narrow.multipleOf ?? narrow.const, narrow.type === "integer" ? 1 : Number.NaN);
  return typeof wide.multipleOf === "number" && step % wide.multipleOf !== 0 ? "multipleOf" : undefined;
}

/** How far a number may go to one side, counted outwards, so that more is always looser. */
function boundOf(schema: Keywords, side: "minimum" | "maximum"): { at: number; open: boolean } {
  const outwards = (value: unknown) => (typeof value === "number" ? (side === "minimum" ? -value : value) : Infinity);
  const exclusive = schema[side === "minimum" ? "exclusiveMinimum" : "exclusiveMaximum"];
  const [closed, open] = [Math.min(outwards(schema[side]), outwards(schema.const)), outwards(exclusive)];
  // In draft 4, the exclusive keyword is a switch on the other one.
  return { at: Math.min(closed, open), open: exclusive === true || open <= closed };
}
