// Checked by the compiler, against the built declarations. Nothing here runs.
import {
  type Context,
  defineCli,
  defineCommand,
  defineFlags,
  defineGroup,
  defineService,
  type Flag,
  type Flags,
  type Stdin,
} from "@rungrad/core";
import type { JsonValue } from "@rungrad/envelope";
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

const state = z.object({ state: z.enum(["open", "closed"]) });
defineCommand({ ...base, result: state, run: () => ({ state: "open" }), render: (result) => result.state });
defineCommand({ ...base, result: async () => state, plan: () => 1, apply: async (id) => ({ state: "open", id }) });
defineCommand({
  ...base,
  output: "items",
  result: z.array(state),
  async *run() {
    yield { state: "closed" };
  },
});
defineCommand({
  ...base,
  run: () => ({ state: "open" }),
  render: (result) => String(expectTypeOf(result.state).toEqualTypeOf<string>()),
});

defineCommand({
  ...base,
  stdin: true,
  passThrough: true,
  flags: {
    private: { type: "boolean", negatable: true },
    color: { type: "boolean", negatable: true, default: true },
    milestone: { type: "integer", negatable: true },
    level: { type: "string", negatable: true, choices: ["a", "b"], default: "a" },
    label: { type: "string", multiple: true, separator: ",", negatable: true },
    ports: { type: "integer", multiple: true, variadic: true },
    open: { type: "string", implicit: "/" },
    set: { type: "map" },
    unset: { type: "map", negatable: true },
    limits: { type: "map", schema: z.record(z.string(), z.coerce.number()) },
    rules: { type: "json" },
    shaped: { type: "json", required: true, schema: z.object({ on: z.boolean() }) },
    body: { type: "string", fromFile: true, aliases: ["text"], group: "Content", deprecated: "Use --open." },
    "dry-run": { type: "boolean", short: "h", excludes: ["body", "--site", "json"] },
  },
  run({ flags, stdin, rest }) {
    expectTypeOf(flags).toEqualTypeOf<{
      private: boolean | undefined;
      color: boolean;
      milestone: number | null | undefined;
      level: "a" | "b" | null;
      label: string[] | undefined;
      ports: number[];
      open: string | undefined;
      set: Record<string, string>;
      unset: Record<string, string> | null | undefined;
      limits: Record<string, number> | undefined;
      rules: JsonValue | undefined;
      shaped: { on: boolean };
      body: string | undefined;
      "dry-run": boolean;
    }>();
    expectTypeOf(stdin).toEqualTypeOf<Stdin>();
    expectTypeOf(rest).toEqualTypeOf<string[]>();
  },
});

// Flags and handlers that are declared apart from their command.
declare const unknownLevel: string;
const shared = defineFlags({ level: { type: "string", choices: ["a", "b"], default: unknownLevel } });
const satisfying = {
  tag: { type: "string", multiple: true, default: ["a"] },
  on: { type: "boolean", default: false },
} satisfies Flags;
const constant = { id: { type: "integer", required: true, choices: [1, 2] } } as const;
const annotated: Flag = { type: "string" };
const wholly: Flags = { name: annotated };
const handler = ({ flags, token }: Context<typeof shared, [], true>) => flags.level + token;
defineCommand({ ...base, requiresAuth: true, flags: shared, run: handler });
defineCommand({ ...base, flags: wholly, run() {} });
defineCommand({
  ...base,
  flags: { ...shared, ...satisfying, ...constant, annotated },
  run({ flags }) {
    expectTypeOf(flags).toEqualTypeOf<{
      level: "a" | "b";
      tag: string[];
      on: boolean;
      id: 1 | 2;
      annotated: string | undefined;
    }>();
  },
});

// Fields that are worked out at run time.
declare const either: boolean;
defineCommand({
  ...base,
  flags: {
    due: { type: "integer", negatable: either },
    draft: { type: "boolean", negatable: either },
    title: { type: "string", required: true, unless: "due" },
    body: { type: "string", required: true, unless: "--site" },
  },
  args: [{ name: "id", required: either }],
  run({ flags, args }) {
    expectTypeOf(flags.due).toEqualTypeOf<number | null | undefined>();
    expectTypeOf(flags.draft).toEqualTypeOf<boolean | undefined>();
    expectTypeOf(flags.title).toEqualTypeOf<string | undefined>();
    expectTypeOf(args).toEqualTypeOf<{ id: string | undefined }>();
  },
});

// @ts-expect-error There is no stdin unless it is declared.
defineCommand({ ...base, run: ({ stdin }) => stdin });
// @ts-expect-error There is no rest without passThrough.
defineCommand({ ...base, run: ({ rest }) => rest });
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
// @ts-expect-error Only a negatable boolean can be on by default.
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
