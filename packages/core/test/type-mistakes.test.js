import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { runNode } from "../../../test/support/process.js";
import { project, repository } from "../../../test/support/scratch.js";

const flag = (fields) => `flags: { a: { ${fields} }, other: { type: "boolean" } }, run() {}`;

const MISTAKES = [
  ["plan: () => 1", "Property 'apply' is missing"],
  ["apply: () => 1", "Property 'plan' is missing"],
  ["hidden: true", "A command has either run, or plan with apply"],
  ["run() {}, plan() {}, apply() {}", "A command has either run, or plan with apply"],
  ["destrutive: true, run() {}", "Did you mean to write 'destructive'?"],
  [flag('type: "strng"'), `Did you mean '"string"'?`],
  [flag('type: "string", requierd: true'), "A flag has no field requierd"],
  [flag('type: "string", choices: ["x"], default: "y"'), "The default must be one of the choices"],
  [flag('type: "string", choices: ["x"], multiple: true, default: ["y"]'), "must be one of the choices, in an array"],
  [flag('type: "integer", implicit: "1"'), "The implicit value must be of the flag's type"],
  [flag('type: "integer", choices: ["1"]'), "The choices must be of the input's type"],
  [flag('type: "string", excludes: ["ohter"]'), "No flag here is named ohter"],
  [flag('type: "string", required: true, unless: "ohter"'), "No flag here is named ohter"],
  [flag('type: "boolean", default: true'), "A boolean needs negatable: true"],
  [flag('type: "string", secret: true, default: "x"'), "A secret flag cannot have a default"],
  [flag('type: "string", variadic: true'), "A flag needs multiple: true to have variadic"],
  [flag('type: "map", multiple: true'), "A flag of this type cannot have multiple"],
  ['args: [{ name: "a", varidic: true }], run() {}', "A positional has no field varidic"],
  ['result: z.object({ s: z.enum(["a"]) }), run: () => ({ s: "b" })', `Type '"b"' is not assignable to type '"a"'`],
];

const compilerOptions = { strict: true, module: "nodenext", types: ["node"], noEmit: true, skipLibCheck: true };
const cwd = project({
  "tsconfig.json": JSON.stringify({ compilerOptions }),
  "wrong.ts": [
    'import { defineCommand } from "@rungrad/core"; import { z } from "zod";',
    ...MISTAKES.map(([fields]) => `defineCommand({ name: "go", summary: "Go", ${fields} });`),
  ].join("\n"),
});

describe.each(["node_modules/typescript", "packages/core/node_modules/typescript-5"])("%s", (compiler) => {
  let errors;
  beforeAll(async () => {
    errors = (await runNode([join(repository, compiler, "bin/tsc")], { cwd })).stdout.split(/^wrong\.ts\(/m);
  }, 60_000);

  test.each(MISTAKES.map((mistake, index) => [...mistake, index + 2]))("%s says: %s", (_, words, line) => {
    expect(errors.filter((error) => error.startsWith(`${line},`))).toEqual([expect.stringContaining(words)]);
  });
});
