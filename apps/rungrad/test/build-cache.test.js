import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runNode } from "../../../test/support/process.js";
import { scratch } from "../../../test/support/scratch.js";
import { rungrad } from "./support.js";

// Says on stderr whether V8 took each piece of bytecode that it was offered, after changing what `process` claims.
const SPY = `const vm = require("node:vm");
  vm.Script = class extends vm.Script {
    constructor(code, options) {
      super(code, options);
      if (options?.cachedData) console.error(this.cachedDataRejected ? "rejected" : "used");
    }
  };
  for (const [key, value] of Object.entries(JSON.parse(process.argv[2]))) Object.defineProperty(process, key, { value });
  require("./dist/cli.cjs");`;

async function built() {
  const cwd = scratch({
    "main.ts": 'const word: string = "one";\nimport("./lazy.js").then(({ say }) => say(word));',
    "lazy.ts": `interface Unused {
        a: 1;
      }
      export function say(word: string) {
        if (process.env.FAIL) throw new Error("No.");
        console.log(word, "two");
      }`,
    "spy.cjs": SPY,
  });
  await rungrad(cwd, "build", "main.ts", "-o", "dist/cli.cjs");
  const chunks = readdirSync(join(cwd, "dist")).filter((name) => /chunk.*\.cjs$/.test(name));
  const chunkWith = (text) =>
    chunks.map((name) => join(cwd, "dist", name)).find((path) => readFileSync(path, "utf8").includes(text));
  const run = (claims = {}, env = {}) => runNode(["spy.cjs", JSON.stringify(claims)], { cwd, env });
  return { cwd, run, main: chunkWith("one"), lazy: chunkWith("two") };
}

test("bytecode is used by the Node that made it, and is not offered to any other", async () => {
  const { run, main } = await built();
  expect(await run()).toMatchObject({ stdout: "one two\n", stderr: "used\nused\n" });
  const others = [
    { version: "v20.0.1" },
    { arch: "mips" },
    { platform: "aix" },
    { execPath: main },
    { execArgv: ["-x"] },
  ];
  for (const claims of others) expect(await run(claims)).toMatchObject({ stdout: "one two\n", stderr: "" });
  expect(await run({}, { NODE_OPTIONS: "--max-old-space-size=99" })).toMatchObject({ stdout: "one two\n", stderr: "" });
});

test("a damaged cache is not offered to V8", async () => {
  const { run, main, lazy } = await built();
  const intact = readFileSync(`${lazy}.cache`);
  const flipped = (place) => Buffer.from(intact).fill(intact[place] ^ 4, place, place + 1);
  const damaged = [
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((step) => flipped(Math.floor(((intact.length - 1) * step) / 7))),
    ...[0, 10, intact.length >> 1, intact.length - 2, intact.length - 1].map((length) => intact.subarray(0, length)),
    Buffer.from(intact).fill(0, intact.length >> 1),
    Buffer.alloc(intact.length),
    Buffer.concat([intact, Buffer.alloc(2)]),
    readFileSync(`${main}.cache`),
  ];
  for (const content of damaged) {
    writeFileSync(`${lazy}.cache`, content);
    expect(await run()).toMatchObject({ code: 0, stdout: "one two\n", stderr: "used\n" });
  }
});

test("an edited chunk runs as it now reads, even at the same length", async () => {
  const { run, lazy } = await built();
  writeFileSync(lazy, readFileSync(lazy, "utf8").replace("two", "six"));
  expect(await run()).toMatchObject({ stdout: "one six\n", stderr: "used\n" });
});

test("under --enable-source-maps, a stack trace names the author's file, line and column", async () => {
  const { cwd } = await built();
  const { stderr } = await runNode(["--enable-source-maps", "dist/cli.cjs"], { cwd, env: { FAIL: "1" } });
  expect(stderr).toContain(`${join(cwd, "lazy.ts")}:5:37`);
  expect(stderr).toContain(`${join(cwd, "main.ts")}:2:39`);
});
