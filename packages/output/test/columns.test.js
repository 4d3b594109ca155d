import { output } from "@rungrad/output";
import { runCli } from "@rungrad/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";

function run(data, argv, more) {
  const command = { name: "go", summary: "Go", run: () => data, ...more };
  return runCli({ name: "t", version: "1", about: "T", plugins: [output()], commands: [command] }, ["go", ...argv]);
}
const print = async (...given) => (await run(...given)).stdout;

describe("a result schema gives the columns", () => {
  const [id, owner, state] = [z.string(), z.string().optional(), z.string()];
  const row = z.object({ id, owner, state });
  const written = { properties: { id: {}, owner: {}, state: {} } };
  const tree = z.object({
    id,
    get owner() {
      return tree.optional();
    },
    state,
  });

  test.each([
    ["a list", z.array(row)],
    ["a nullable list of nullable rows", z.array(row.nullable()).nullable()],
    ["a recursive type", z.array(tree)],
    ["a named type", z.array(row.meta({ id: "rows/100% sure" }))],
    ["an intersection", z.array(z.object({ id }).and(z.object({ owner, state })))],
    ["a union", z.array(z.union([z.object({ id, owner }), z.object({ id, state })]))],
    ["a list or an object", z.union([z.object({ problem: z.string() }), z.array(row)])],
    ["a tuple", z.tuple([row])],
    ["a record with fixed keys", z.array(z.partialRecord(z.enum(["id", "owner", "state"]), z.string()))],
    ["an encoded reference", { items: { $ref: "#/definitions/a%20b" }, definitions: { "a b": written } }],
    ["a reference to itself", { items: { anyOf: [{ $ref: "#/items" }, written] } }],
  ])("through %s", async (_, result) => {
    expect(await print([{ extra: 1, state: "closed", id: "b" }], ["--plain"], { result })).toBe("b\t\tclosed\n");
    expect((await run([], ["--fields", "onwer"], { result })).exitCode).toBe(2);
  });

  test("of one object, and of a row that is null", async () => {
    expect(await print({ state: "closed", id: "b" }, ["--plain"], { result: row.nullable() })).toBe(
      "id\tb\nowner\t\nstate\tclosed\n",
    );
    expect(await print([null], ["--plain"], { result: z.array(row.nullable()) })).toBe("\t\t\n");
  });

  test("and a declared field that no row has draws no warning", async () => {
    const result = z.array(row);
    expect(await run([{ id: "b" }], ["--fields", "owner,id", "--plain"], { result })).toEqual({
      stdout: "\tb\n",
      stderr: "",
      exitCode: 0,
    });
  });

  test("but --fields reaches the others that it allows", async () => {
    expect(
      await print([{ id: "b", extra: 1 }], ["--fields", "extra", "--plain"], { result: z.array(row.loose()) }),
    ).toBe("1\n");
  });

  test.each([
    ["names none", z.array(z.record(z.string(), z.number()))],
    ["refers to another document", { items: { allOf: [{ $ref: "row.json" }, { properties: { b: {} } }] } }],
  ])("unless it %s", async (_, result) => {
    expect(await print([{ a: 1, b: 2 }], ["--plain"], { result })).toBe("1\t2\n");
  });
});

describe("--fields gives the columns", () => {
  const row = { 2023: "old", 2024: "new", name: "n" };

  test.each([
    [[row], ["--plain"], "n\tnew\told\n"],
    [row, ["--plain"], "name\tn\n2024\tnew\n2023\told\n"],
    [[row, null], [], "NAME  2024  2023\nn     new   old\n\n"],
    [row, [], "name: n\n2024: new\n2023: old\n"],
    [[row], ["--jq", ".[] | [.[]] | @csv"], '"n","new","old"\n'],
    [row, ["--json"], '{"ok":true,"command":"go","result":{"name":"n","2024":"new","2023":"old"}}\n'],
    [[], [], "NAME  2024  2023\n"],
    [[{ 2023: null, 2024: null, name: null }], [], "NAME  2024  2023\n\n"],
    [[{}], ["--plain"], "\t\t\n"],
  ])("of %j under %j", async (data, flags, stdout) => {
    expect(await print(data, ["--fields", "name,2024,2023", ...flags])).toBe(stdout);
  });

  test.each(["nmae", "constructor"])("and warns of %s, which no row has, even under --quiet", async (name) => {
    expect(await run([{ id: 1, name: "n" }], ["--fields", `${name},id`, "--plain", "--quiet"])).toEqual({
      stdout: "\t1\n",
      stderr: `warning: --fields names "${name}", which this result does not have. The fields are: id, name.\n`,
      exitCode: 0,
    });
  });

  test("and a typo does not lose the result of a change", async () => {
    const { stderr } = await run({ key: "only shown once" }, ["--fields", "kye"], { mutates: true });
    expect(stderr).toContain('{"key":"only shown once"}');
  });
});

describe("without either, the rows give the columns", () => {
  test("whichever of them comes first", async () => {
    const rows = [
      { id: 1, state: "a" },
      { id: 2, owner: "o", state: "b" },
      { id: 3, state: "c", note: "n" },
    ];
    const lines = ["1\t\ta\t\n", "2\to\tb\t\n", "3\t\tc\tn\n"];
    expect(await print(rows, ["--plain"])).toBe(lines.join(""));
    expect(await print(rows.toReversed(), ["--plain"])).toBe(lines.toReversed().join(""));
  });

  test("and a key with no value keeps its place", async () => {
    expect(await print([{ id: 1, owner: undefined, state: "a" }], ["--plain"])).toBe("1\t\ta\n");
  });
});
