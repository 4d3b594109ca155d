import type { Flag } from "@rungrad/core";
import type { Binding } from "./operation.js";

/** A Standard Schema that shows a JSON flag's outline and checks its type. The server judges what is inside. */
export function jsonSchemaCheck(outline: NonNullable<Binding["schema"]>, { multiple }: Flag): Flag["schema"] {
  function validate(value: unknown) {
    const types = [outline.type ?? []].flat();
    // A list may be given whole, in place of its items one by one.
    const values = multiple && Array.isArray(value) ? value : [value];
    const fits = types.length === 0 || values.every((one) => typesOf(one).some((type) => types.includes(type)));
    return fits ? { value } : { issues: [{ message: `expected JSON of the type ${types.join(" or ")}` }] };
  }
  const standard = { version: 1 as const, vendor: "rungrad", validate, jsonSchema: { input: () => outline } };
  return { "~standard": standard };
}

function typesOf(value: unknown): string[] {
  if (typeof value === "bigint" || Number.isInteger(value)) return ["integer", "number"];
  return [value === null ? "null" : Array.isArray(value) ? "array" : typeof value];
}
