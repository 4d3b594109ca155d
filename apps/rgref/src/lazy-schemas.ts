import type { inputs, results } from "./schemas.js";

/** An input's schema, as a Standard Schema that loads zod only once there is a value to check. */
export function inputSchema<Name extends keyof typeof inputs>(name: Name) {
  const validate = async (value: unknown) => (await import("./schemas.js")).inputs[name]["~standard"].validate(value);
  const schema = { "~standard": { version: 1, vendor: "zod", validate } };
  return schema as Pick<(typeof inputs)[Name], "~standard">;
}

/** A result's schema, which only listings ask for. */
export function resultSchema<Name extends keyof typeof results>(name: Name) {
  return async () => (await import("./schemas.js")).results[name]() as ReturnType<(typeof results)[Name]>;
}
