import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sendEveryOperation } from "../../../test/support/api-mock.js";
import { compileTool, serve } from "../../../test/support/api-tool.js";
import { runNode } from "../../../test/support/process.js";
import { project, repository, scratch } from "../../../test/support/scratch.js";
import { documentOf, jsonOf, listOf, objectOf, text, toolOf } from "./openapi-support.js";
import { rungrad } from "./support.js";

const sample = (name) => join(repository, "node_modules/@readme/oas-examples", name);
const get = (operationId, more) => ({ get: { operationId, ...more } });
const contentOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

test.concurrent.each([
  "2.0/yaml/petstore.yaml",
  "2.0/json/schema-circular.json",
  "3.0/json/circular-paths.json",
  "3.0/json/discriminators.json",
  "3.0/json/polymorphism.json",
  "3.0/yaml/schema-types.yaml",
  "3.1/json/schema-encoding-style.json",
  "3.1/json/security.json",
])("%s gives a tool that passes the audit", async (name) => {
  const tool = await compileTool(sample(name));
  expect(tool.commands).toBeGreaterThan(0);
  await tool.audit();
});

test.concurrent.each(["3.0/json/petstore.json", "3.0/json/file-uploads.json", "3.1/json/train-travel.json"])(
  "every operation of %s sends each value to its place",
  async (name) => {
    const { values, faults } = await sendEveryOperation(
      JSON.parse(readFileSync(sample(name))),
      await compileTool(sample(name)),
    );
    expect([values > 0, faults]).toEqual([true, []]);
  },
);

describe.concurrent("reading", () => {
  test("Swagger 2 keeps its lists' formats, its forms and its files", async () => {
    const list = (name, collectionFormat, place = "query") => ({
      in: place,
      name,
      type: "array",
      items: text,
      collectionFormat,
    });
    const parameters = [
      list("a"),
      list("b", "multi"),
      list("c", "tsv"),
      list("d", "pipes", "formData"),
      list("e", undefined, "formData"),
    ];
    const upload = { consumes: ["multipart/form-data"], parameters: [{ in: "formData", name: "file", type: "file" }] };
    const tool = await toolOf({ swagger: 2, paths: { "/x": { post: { parameters }, put: upload } } });
    const { last } = await tool.send(["x", "post", ...[..."abcde"].flatMap((name) => [`--${name}=1`, `--${name}=2`])]);
    expect([last.url, last.text]).toEqual(["/x?a=1,2&b=1&b=2&c=1%092", "d=1%7C2&e=1,2"]);
    expect((await tool.send(["x", "put", "--file", join(tool.cwd, "package.json")])).last.text).toContain(
      '"type": "module"',
    );
  });

  test("OpenAPI 3.2 has more methods, and a parameter that is the whole query", async () => {
    const content = { "application/x-www-form-urlencoded": { schema: { type: "object" } } };
    const item = {
      query: { parameters: [{ in: "querystring", name: "q", content }] },
      additionalOperations: { PURGE: {} },
    };
    const tool = await toolOf(documentOf({ "/x": item }, { openapi: "3.2.0" }));
    expect((await tool.send(["x", "query", "--q", '{"a":[1,2]}'])).last).toMatchObject({
      method: "QUERY",
      url: "/x?a=1&a=2",
    });
    expect((await tool.send(["x", "purge"])).last.method).toBe("PURGE");
  });

  test("a document in several files is followed through its cycles", async () => {
    const files = {
      "my paths/pets.yaml":
        "post:\n  requestBody:\n    content:\n      application/json:\n        example: { $ref: gone.json }\n        schema: { $ref: '../pet.yaml#/Pet' }",
      "pet.yaml": Buffer.from(
        "\ufeffbase: &base\r\n  name: { enum: [no, 2024-01-01] }\r\nPet:\r\n  properties:\r\n    <<: *base\r\n    owner: { $ref: 'api.json#/components/schemas/Owner' }",
        "utf16le",
      ),
    };
    const components = { schemas: { Owner: objectOf({ pets: listOf({ $ref: "pet.yaml#/Pet" }) }) } };
    const tool = await toolOf(documentOf({ "/pets": { $ref: "my%20paths/pets.yaml" } }, { components }), { files });
    expect(tool.entry("pets post").flags.slice(0, 2)).toMatchObject([
      { name: "--name", choices: ["no", "2024-01-01"] },
      { name: "--owner", schema: { properties: { pets: { type: "array" } } } },
    ]);
  });

  test("the parts that Swagger 2 has in other files are shared by all that use them", async () => {
    const parameters = [{ $ref: "parts.json#/page" }, { in: "body", name: "pet", schema: { $ref: "parts.json#/pet" } }];
    const parts = { page: { in: "query", name: "page", type: "integer" }, pet: objectOf({ name: text }) };
    const document = { swagger: "2.0", paths: { "/x": { post: { parameters }, put: { parameters } } } };
    const tool = await toolOf(document, { files: { "parts.json": JSON.stringify(parts) } });
    for (const name of ["post", "put"]) {
      const { last } = await tool.send(["x", name, "--page", "1", "--name", "a"]);
      expect(last).toMatchObject({ url: "/x?page=1", text: '{"name":"a"}' });
    }
  });

  test("a shared body that is named Example is not taken for an example", async () => {
    const paths = { "/x": { post: { requestBody: { $ref: "#/components/requestBodies/Example" } } } };
    const components = { requestBodies: { Example: { $ref: "body.json" } } };
    const files = { "body.json": JSON.stringify(jsonOf(objectOf({ a: text }))) };
    expect((await toolOf(documentOf(paths, { components }), { files })).entry("x post").flags[0].name).toBe("--a");
  });

  test("a malformed URL is unreadable", async () => {
    await expect(compileTool("http://")).rejects.toMatchObject({
      code: "unreadable",
      message: '"http://" is not a URL.',
    });
  });

  test("a schema is found by its $id or $anchor", async () => {
    const schemas = {
      A: objectOf({ a: { $ref: "#count" } }, { $id: "urn:a" }),
      B: { $anchor: "count", type: "integer" },
    };
    const paths = { "/x": { post: { requestBody: jsonOf({ $ref: "urn:a" }) } } };
    const tool = await toolOf(documentOf(paths, { components: { schemas } }));
    expect(tool.entry("x post").flags[0]).toMatchObject({ name: "--a", type: "integer" });
  });

  test("a reference on the network is fetched only with --remote", async () => {
    const { url, seen } = await serve(() => ({ body: { in: "query", name: "far" } }));
    const document = documentOf({ "/x": get("x", { parameters: [{ $ref: `${url}/p.json` }] }) });
    await expect(toolOf(document)).rejects.toMatchObject({ hint: expect.stringContaining("--remote") });
    expect(seen).toEqual([]);
    expect((await toolOf(document, { argv: ["--remote"] })).entry("x get").flags[0].name).toBe("--far");
  });

  const redirect = (location) => ({ status: 302, headers: { location } });
  const serveFiles = (files) => serve(({ url }) => files[url] ?? { status: 404 });
  const withParameter = ($ref, more) => ({ body: documentOf({ "/x": get("x", { parameters: [{ $ref }] }) }, more) });
  const flagsOf = async ({ run }) => JSON.parse((await run(["describe", "x get"])).stdout).commands[0].flags;
  const FAR = { in: "query", name: "far" };

  test("after a redirect, references and servers start from where each file was found", async () => {
    const { url, seen } = await serveFiles({
      "/latest": redirect("/v2/api.json"),
      "/v2/api.json": withParameter("p.json", { servers: [{ url: "rest" }], components: { parameters: { FAR } } }),
      "/v2/p.json": redirect("/shared/p.json"),
      "/shared/p.json": { body: { $ref: "q.json" } },
      "/shared/q.json": { body: { $ref: "../v2/api.json#/components/parameters/FAR" } },
    });
    const tool = await compileTool(`${url}/latest`);
    expect([(await flagsOf(tool))[0].name, seen.length]).toEqual(["--far", 5]);
    await tool.run(["x", "get"]);
    expect(seen.at(-1).url).toBe("/v2/rest/x");
  });

  test("the host that was named and the one that it redirects to both need no --remote", async () => {
    const files = { "/p.json": { body: FAR } };
    const named = await serveFiles(files);
    const other = await serveFiles({
      "/near.json": withParameter("q.json"),
      "/q.json": { body: FAR },
      "/back.json": withParameter(`${named.url}/p.json`),
    });
    for (const path of ["/near.json", "/back.json"]) {
      files[path] = redirect(other.url + path);
      expect((await flagsOf(await compileTool(named.url + path)))[0].name).toBe("--far");
    }
  });

  test("a redirect to another host does not make that host the API", async () => {
    const store = await serve(() => ({ body: documentOf({ "/x": get("x") }, { servers: [{ url: "/rest" }] }) }));
    const named = await serveFiles({ "/api.json": redirect(`${store.url}/api.json`), "/rest/x": { body: {} } });
    await (await compileTool(`${named.url}/api.json`)).run(["x", "get"]);
    expect([named.seen.at(-1).url, store.seen.length]).toEqual(["/rest/x", 1]);
  });

  test("a document from the network cannot refer to a file", async () => {
    const { url } = await serve(() => ({ body: documentOf({ "/x": { $ref: `file://${sample("package.json")}` } }) }));
    await expect(compileTool(url, { argv: ["--remote"] })).rejects.toThrow("cannot be followed");
  });

  const withOperation = (operation) => JSON.stringify(documentOf({ "/x": { get: operation } }));
  test.each([
    ['{\n "openapi": "3.0.0",\n "paths": {]\n}', "api.json:3:"],
    ["name: no API", 'no "openapi"'],
    ["openapi: 4.0.0", "4.0.0"],
    [withOperation({ parameters: [{ $ref: "#/nothing" }] }), "#/paths/~1x/get/parameters/0"],
    [withOperation({ requestBody: { $ref: "gone.yaml" } }), "api.json#/paths/~1x/get/requestBody"],
    [withOperation({ requestBody: { $ref: "api.json#/gone" } }), "api.json#/paths/~1x/get/requestBody"],
    [withOperation({ "x-cli-effect": "reads" }), "#/paths/~1x/get/x-cli-effect"],
  ])("%j is refused with its place", async (content, place) => {
    const cwd = scratch({ "api.json": content });
    const { error } = await rungrad(cwd, "openapi", "api.json", "--out", "api");
    expect([error.code, error.message, readdirSync(cwd)]).toEqual([
      "invalid_document",
      expect.stringContaining(place),
      ["api.json"],
    ]);
  });

  test("common flaws are noted, and the tool works", async () => {
    const parameters = [
      { in: "path", name: "unused" },
      { in: "query", name: "n", type: "integer", enum: ["1", null] },
    ];
    const requestBody = jsonOf(objectOf({ a: { $ref: "#/components/schemas/Gone" } }));
    const tool = await toolOf(documentOf({ "/x/{undeclared}": { post: { parameters, requestBody } }, "/empty": null }));
    expect(tool.notes.map(({ place }) => place).sort()).toEqual([
      "#/components/schemas/Gone",
      "#/paths/~1x~1{undeclared}/post/parameters/0",
      "#/servers",
    ]);
    expect((await tool.send(["x", "post-by-undeclared", "u", "--n", "1", "--a", "[]"])).last).toMatchObject({
      url: "/x/u?n=1",
      text: '{"a":[]}',
    });
  });

  test("text stays text", async () => {
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it must not be taken for one.
    const odd = "'); throw 1; //\\ */ `${x}` </script> $& \u2028 __proto__";
    const requestBody = jsonOf(
      objectOf(
        Object.fromEntries([
          ["__proto__", text],
          [odd, { enum: [odd] }],
        ]),
        { required: [odd] },
      ),
    );
    const tool = await toolOf(
      documentOf(
        { "/x": { post: { tags: [odd], operationId: "go", summary: "S", description: odd, requestBody } } },
        { info: { title: odd } },
      ),
    );
    await tool.audit();
    const { name, description, flags } = tool.entry(tool.names[0]);
    const { last } = await tool.send([...name.split(" "), flags[0].name, "p", flags[1].name, odd]);
    expect([description, Object.entries(JSON.parse(last.text))]).toEqual([
      odd,
      [
        ["__proto__", "p"],
        [odd, odd],
      ],
    ]);
  });
});

describe.concurrent("shaping", () => {
  test("names come from the tag and the id, or else from the method and the path", async () => {
    const paths = {
      "/a": get("repos/listIDsForUser", { tags: ["Repos"] }),
      "/api/v1/pets/{petId}/toys": get(),
      "/config": get("getConfig"),
      "/b": get("列表", { tags: ["Café"] }),
    };
    expect((await toolOf(documentOf(paths))).names).toEqual([
      "cafe 列表",
      "config-api get-config",
      "pets get-by-pet-id-toys",
      "repos list-ids-for-user",
    ]);
  });

  test("a new operation never takes the name of an old one", async () => {
    const old = { "/pets/all": get("list", { tags: ["pets"] }) };
    const cwd = scratch({
      "1.json": JSON.stringify(documentOf(old)),
      "2.json": JSON.stringify(documentOf({ "/p": old["/pets/all"], ...old })),
    });
    for (const name of ["1.json", "2.json"]) await rungrad(cwd, "openapi", name, "--out", "api");
    expect(JSON.parse(contentOf(join(cwd, "api"))["names.json"])).toMatchObject({
      "GET /pets/all": "pets list",
      "GET /p": "pets list-get",
    });
  });

  test("an overlay removes a parameter once from a list that YAML shares among operations", async () => {
    const files = {
      "api.yaml": `
        openapi: 3.1.0
        paths:
          /a: { get: { parameters: &shared [{ in: query, name: gone }, { in: query, name: kept }] } }
          /b: { get: { parameters: *shared } }`,
      "cli.json": JSON.stringify({ actions: [{ target: "$..parameters[?@.name == 'gone']", remove: true }] }),
    };
    const tool = await compileTool("api.yaml", { files, argv: ["--overlay", "cli.json"] });
    const { stdout } = await tool.run(["b", "get", "--help"]);
    expect(stdout.match(/--(gone|kept)/g)).toEqual(["--kept"]);
  });

  test("an overlay changes only the place that it names, of those that YAML shares", async () => {
    const actions = [
      { target: "$.paths['/a'].get.parameters[0]", remove: true },
      { target: "$.paths['/a'].get.parameters[0]", update: { schema: { type: "integer" } } },
    ];
    const files = {
      "api.yaml": `
        openapi: 3.1.0
        paths:
          /a: &shared { get: { parameters: [{ in: query, name: x }, { in: query, name: y, schema: { type: string } }] } }
          /b: *shared`,
      "cli.json": JSON.stringify({ actions }),
    };
    const tool = await compileTool("api.yaml", { files, argv: ["--overlay", "cli.json"] });
    const flagsOf = async (group) => (await tool.run([group, "get", "--help"])).stdout.match(/--[xy] <\w+>/g);
    expect([await flagsOf("a"), await flagsOf("b")]).toEqual([["--y <integer>"], ["--x <string>", "--y <string>"]]);
  });

  test("an overlay renames, hides, removes, and sets effects, paging and columns", async () => {
    const overlay = `
      overlay: 1.0.0
      actions:
        - { target: "$.paths[\\"/it's\\"].get", remove: true }
        - { target: "$.paths['/b'].get", update: { x-cli-hidden: true } }
        - { target: "$.paths['/a'].post", update: { x-cli-name: wipe, x-cli-group: admin, x-cli-effect: destructive } }
        - { target: "$..parameters[?@.name == 'q']", update: { x-cli-name: words } }
        - { target: "$.paths['/a'].get.parameters", update: { in: query, name: from } }
        - target: $.paths['/a'].get
          update: { x-cli-columns: [user.login], x-cli-paging: { by: cursor, items: hits, parameter: from, next: to } }
        - { target: $.nothing, remove: true }`;
    const paths = {
      "/a": { ...get("find", { parameters: [{ in: "query", name: "q" }] }), post: {} },
      "/b": get(),
      "/it's": get(),
    };
    const tool = await toolOf(documentOf(paths), { files: { "cli.yaml": overlay }, argv: ["--overlay", "cli.yaml"] });
    expect([tool.names, tool.commands, tool.entry("admin wipe").destructive, tool.notes[0].place]).toEqual([
      ["a find", "admin wipe"],
      3,
      true,
      "cli.yaml#/actions/6",
    ]);
    const { url, seen } = await serve((_, count) => ({
      body: { hits: [{ user: { login: `u${count}` } }], to: count < 2 ? "c" : null },
    }));
    expect((await tool.run(["a", "find", "--words", "w", "--api-url", url])).stdout).toBe("USER.LOGIN\nu1\nu2\n");
    expect(seen[1].url).toBe("/a?q=w&from=c");
  });
});

describe.concurrent("the folder", () => {
  const [two, one] = [{ "/a": get(), "/b": get() }, { "/a": get() }].map((paths) => JSON.stringify(documentOf(paths)));

  test("--check and --dry-run write nothing, and compiling again removes only what was generated", async () => {
    const cwd = scratch({ "two.json": two, "one.json": one, "api/commands-mine.js": "mine" });
    const compile = (...argv) => rungrad(cwd, "openapi", "--out", "api", ...argv);
    await compile("two.json");
    const before = contentOf(join(cwd, "api"));
    expect((await compile("two.json", "--check")).ok).toBe(true);
    expect((await compile("one.json", "--check")).error.code).toBe("api_drift");
    expect((await compile("one.json", "--dry-run")).result.plan.remove).toEqual([
      "commands-b.1.js",
      "commands-b.js",
      "results-b.js",
    ]);
    expect(contentOf(join(cwd, "api"))).toEqual(before);
    await compile("one.json");
    expect(readdirSync(join(cwd, "api")).filter((name) => name.startsWith("commands"))).toEqual([
      "commands-a.1.js",
      "commands-a.js",
      "commands-mine.js",
    ]);
  });

  test("a file of the author's is never replaced", async () => {
    const cwd = scratch({ "one.json": one, "api/index.js": "mine" });
    expect((await rungrad(cwd, "openapi", "one.json", "--out", "api")).error.code).toBe("foreign_file");
    expect(contentOf(join(cwd, "api"))).toEqual({ "index.js": "mine" });
  });

  test("the order of a document's paths does not matter", async () => {
    const document = JSON.parse(readFileSync(sample("3.0/json/petstore.json")));
    const reversed = { ...document, paths: Object.fromEntries(Object.entries(document.paths).reverse()) };
    const [first, second] = await Promise.all(
      [document, reversed].map(async (each) => contentOf(join((await toolOf(each)).cwd, "api"))),
    );
    expect(first).toEqual(second);
  });
});

test("a new project from a document is up to date, takes a command of its own, type-checks, builds and calls", async () => {
  const parent = project();
  const cwd = join(parent, "pets");
  expect((await rungrad(parent, "new", "pets", "--openapi", sample("3.0/yaml/petstore.yaml"))).ok).toBe(true);
  const [, ...compile] = JSON.parse(readFileSync(join(cwd, "package.json"))).scripts.api.split(" ");
  expect((await rungrad(cwd, ...compile, "--check")).ok).toBe(true);
  expect((await rungrad(cwd, "add", "mine")).ok).toBe(true);
  symlinkSync(join(repository, "node_modules/vitest"), join(parent, "node_modules/vitest"));
  expect(await runNode([join(repository, "node_modules/typescript/bin/tsc")], { cwd })).toMatchObject({ code: 0 });
  await rungrad(cwd, "build", "src/main.ts", "--outfile", "dist/cli.cjs");
  const { url } = await serve(() => ({ body: { name: "Rex" } }));
  const run = await runNode(["dist/cli.cjs", "pet", "get-pet-by-id", "1", "--api-url", url], {
    cwd,
    env: { PETS_TOKEN: "k", HOME: cwd },
  });
  expect(run.stdout).toBe("name: Rex\n");
});

test.each(["2.0/json/petstore.json", "3.0/json/petstore.json"])(
  "a new project from %s at a URL is up to date",
  async (name) => {
    const { url } = await serve(() => ({ body: JSON.parse(readFileSync(sample(name))) }));
    const parent = project();
    await rungrad(parent, "new", "pets", "--openapi", url);
    const [, ...compile] = JSON.parse(readFileSync(join(parent, "pets/package.json"))).scripts.api.split(" ");
    expect((await rungrad(join(parent, "pets"), ...compile, "--check")).error).toBeUndefined();
  },
);

test("search, which reads the outlines, shows each command as describe does", async () => {
  const parameters = [
    { name: "id", in: "path", required: true, schema: text },
    { name: "size", in: "query", required: true, schema: text },
    { name: "hue", in: "query", schema: text },
  ];
  const paths = {
    "/owners": get("listOwners", { summary: "List owners" }),
    "/pets/{id}/photo": get("getPhoto", { summary: "Get a pet's photo", parameters }),
  };
  const tool = await toolOf(documentOf(paths));
  const [hit] = JSON.parse((await tool.run(["describe", "--search", "picture"])).stdout).commands;
  expect(hit.usage).toMatch(/get-photo <id> --size <size> \[flags]$/);
  expect(tool.entry(hit.name)).toMatchObject(hit);
});
