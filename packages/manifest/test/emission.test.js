import { assertExtension, getExtension } from "@rungrad/manifest";
import { checkExtensions, emitManifest } from "@rungrad/manifest/emit";
import { expect, test } from "vitest";
import { z } from "zod";
import { command, flag, manifest } from "../../../test/support/manifests.js";

test("orders commands depth first, and all names by code point", () => {
  const paths = [["😀"], ["a-b"], ["a", "z"], ["\uff5e"], ["a"], ["Z"]];
  const source = manifest(
    paths.map((path) => command(path)),
    { global_flags: [flag("b"), flag("B"), flag("a")] },
  );
  const emitted = JSON.parse(emitManifest(source));
  expect(emitted.commands.map(({ path }) => path.join(" "))).toEqual(["", "Z", "a", "a z", "a-b", "\uff5e", "😀"]);
  expect(emitted.global_flags.map(({ name }) => name)).toEqual(["B", "a", "b"]);
});

test("writes fields in the format's order, however they were given", () => {
  const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());
  const source = manifest([reversed(command(["list"], { extensions: {} }))]);
  expect(emitManifest(reversed(source))).toBe(`${JSON.stringify(manifest(), undefined, 2)}\n`);
});

test("sorts extension keys as text, numbers included", () => {
  const extensions = { "b.io/x": { z: "$&", 9: 1, 10: 2 }, "a.io/x": {} };
  const text = emitManifest(manifest([command(["list"], { extensions, short: '\n      "extensions": 1' })]));
  expect(text.replace(/\s/g, "")).toContain('"extensions":{"a.io/x":{},"b.io/x":{"10":2,"9":1,"z":"$&"}}');
  expect(JSON.parse(text).commands[1].short).toBe('\n      "extensions": 1');
});

const loop = [];
loop.push(loop);

test.each([
  [undefined, "", "undefined"],
  [() => {}, "", "function"],
  [1n, "", "bigint"],
  [Number.NaN, "", "finite"],
  [new Date(), "", "toJSON"],
  [new Map(), "", "instance"],
  [new (class {})(), "", "instance"],
  [{ [Symbol("k")]: 1 }, "", "keys"],
  [new Array(1), "[0]", "undefined"],
  [loop, "[0]", "itself"],
  [Array.from({ length: 100_000 }).reduce((inner) => [inner], 1), "[0]".repeat(63), "64 levels"],
])("refuses extension value %#, with its path", (field, tail, words) => {
  expect(checkExtensions({ "a.io/x": { field } })).toEqual([
    { path: `extensions["a.io/x"].field${tail}`, message: expect.stringContaining(words) },
  ]);
});

test("a bad extension stops emission and names the command", () => {
  expect(() => emitManifest(manifest([command(["list"], { extensions: { x: {} } })]))).toThrow(
    "shop list: extensions.x",
  );
});

test("a product can assert its own fields", () => {
  const owned = manifest([
    command(["list"], { extensions: { "a.io/x": { owner: 7 } } }),
    command(["add"], { mutates: true }),
  ]);
  const rule = { namespace: "a.io/x", schema: z.object({ owner: z.string() }), requiredOn: ({ mutates }) => mutates };
  expect(() => assertExtension(owned, rule)).toThrow(/shop list: extensions\["a.io\/x"\].owner.*\nshop add: .*missing/);
  expect(() => assertExtension(owned, { namespace: "a.io/x", schema: z.object({ owner: z.number() }) })).not.toThrow();
  expect(getExtension(owned, "list", "a.io/x")).toEqual({ owner: 7 });
  expect(() => getExtension(owned, "lst", "a.io/x")).toThrow('no command "lst"');
});
