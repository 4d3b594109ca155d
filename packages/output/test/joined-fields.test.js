import { runInMemory } from "@rungrad/core/host";
import { output } from "@rungrad/output";
import { expect, test } from "vitest";

const rows = [{ id: 1, name: "a", "id card": 7, user: { login: "ada" } }];
const properties = { id: {}, name: {}, "id card": {}, user: { properties: { login: {} } } };
const COMMANDS = {
  "no schema": {},
  "a schema": { result: { type: "array", items: { properties } } },
  "a stream": { output: "items" },
};

function select(fields, format, declared) {
  const commands = [{ name: "list", summary: "List", run: () => rows, ...declared }];
  const cli = { name: "t", version: "1", about: "T", plugins: [output()], commands };
  return runInMemory(cli, ["list", "--fields", fields, ...format]);
}

test.each(Object.keys(COMMANDS))("with %s, a list whose commas became spaces selects the same", async (kind) => {
  for (const list of ["name,id", "id,user.login", "name,id card,id", "id,nickname"]) {
    for (const format of [[], ["--json"], ["--plain"]]) {
      const joined = await select(list.replaceAll(",", " "), format, COMMANDS[kind]);
      expect(joined).toEqual(await select(list, format, COMMANDS[kind]));
    }
  }
});

test.each(Object.keys(COMMANDS))("with %s, a field with a space in its name stays one field", async (kind) => {
  expect((await select("id card", ["--plain"], COMMANDS[kind])).stdout).toBe("7\n");
});
