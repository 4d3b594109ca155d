// Checked by the compiler, against the built declarations. Nothing here runs.
import { defineCli, defineCommand, defineFlags, defineGroup, defineService } from "@rungrad/core";
import { expectTypeOf } from "vitest";
import { z } from "zod";

const base = { name: "go", summary: "Go" };

defineCommand({
  ...base,
  flags: {
    optional: { type: "string" },
    required: { type: "integer", required: true },
    defaulted: { type: "number", default: 1 },
    "no-cache": { type: "boolean" },
    level: { type: "string", choices: ["info", "debug"], default: "info" },
    many: { type: "integer", multiple: true },
    url: { type: "string", schema: z.string().transform((text) => new URL(text)) },
    completed: { type: "string", required: true, complete: ({ typed }) => [typed] },
  },
  args: [
    { name: "first", complete: ({ typed }) => [typed] },
    { name: "count", type: "integer", required: false },
    { name: "rest", variadic: true, required: false, choices: ["a"] },
  ],
  run({ flags, args }) {
    expectTypeOf(flags).toEqualTypeOf<{
      optional: string | undefined;
      required: number;
      defaulted: number;
      "no-cache": boolean;
      level: "info" | "debug";
      many: number[];
      url: URL | undefined;
      completed: string;
    }>();
    expectTypeOf(args).toEqualTypeOf<{ first: string; count: number | undefined; rest: "a"[] }>();
  },
});

defineCommand({
  ...base,
  plan: async () => ({ id: 1 }),
  apply: async (plan) => ({ doubled: plan.id * 2 }),
  renderPlan: (plan) => String(expectTypeOf(plan).toEqualTypeOf<{ id: number }>()),
  render: (result) => String(expectTypeOf(result).toEqualTypeOf<{ doubled: number }>()),
});

const globalFlags = defineFlags({ site: { type: "string", default: "eu" } });
const clock = defineService(({ meta }) => (meta({}), new Date()));

defineCommand({
  ...base,
  requiresAuth: true,
  supportsMeta: true,
  run({ token, meta, use, globals }) {
    meta({ id: 1 });
    expectTypeOf(token).toEqualTypeOf<string>();
    expectTypeOf(use(clock)).toEqualTypeOf<Date>();
    expectTypeOf(globals(globalFlags)).toEqualTypeOf<{ site: string }>();
  },
});

const identified = z.object({ id: z.string() });
defineCommand({ ...base, result: async () => identified, run: () => ({ id: "a" }), render: ({ id }) => id });
// @ts-expect-error The result must fit its schema.
defineCommand({ ...base, result: identified, run: () => ({ id: 1 }) });

// @ts-expect-error There is no token without requiresAuth.
defineCommand({ ...base, run: ({ token }) => token });
// @ts-expect-error There is no meta without supportsMeta.
defineCommand({ ...base, run: ({ meta }) => meta });
// @ts-expect-error The positional is not declared.
defineCommand({ ...base, run: ({ args }) => args.nope });
// @ts-expect-error The flag is not declared.
defineCommand({ ...base, run: ({ flags }) => flags.nope });
// @ts-expect-error A command's field is misspelt.
defineCommand({ ...base, destrutive: true, run() {} });
// @ts-expect-error A flag's field is misspelt.
defineCommand({ ...base, flags: { a: { type: "string", requierd: true } }, run() {} });
// @ts-expect-error A positional's field is misspelt.
defineCommand({ ...base, args: [{ name: "a", varidic: true }], run() {} });
// @ts-expect-error A default has its flag's type.
defineCommand({ ...base, flags: { a: { type: "integer", default: "1" } }, run() {} });
// @ts-expect-error A boolean has no default.
defineCommand({ ...base, flags: { a: { type: "boolean", default: true } }, run() {} });
// @ts-expect-error A secret has no default.
defineCommand({ ...base, flags: { a: { type: "string", secret: true, default: "x" } }, run() {} });
// @ts-expect-error A plan needs its apply.
defineCommand({ ...base, plan() {} });
// @ts-expect-error It is either run or plan.
defineCommand({ ...base, run() {}, plan() {}, apply() {} });
// @ts-expect-error An extension cannot be null.
defineCommand({ ...base, extensions: { "a.io/x": { a: null } }, run() {} });
// @ts-expect-error A group guards nothing.
defineGroup({ ...base, commands: [], destructive: true });
// @ts-expect-error A CLI's field is misspelt.
defineCli({ name: "t", version: "1", about: "", comands: [] });
