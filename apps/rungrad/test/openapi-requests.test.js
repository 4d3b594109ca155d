import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { serve, TOKEN } from "../../../test/support/api-tool.js";
import { scratch } from "../../../test/support/scratch.js";
import { answers, documentOf, jsonOf, listOf, objectOf, text, toolOf, whole } from "./openapi-support.js";

const BYTES = Buffer.from([0, 255, 13, 10]);
const files = scratch({
  "a.bin": BYTES,
  "a.json": '\ufeff{"title":"a","n":0.12345678901234567890}',
  "bad.json": "{",
  form: "a=1&tags[x]=y",
});
const file = (name) => join(files, name);

describe("parameter styles", () => {
  const [list, object] = [listOf(text), objectOf({ R: whole, G: whole })];
  const STYLES = [
    ["path", "simple", false, list, "/a,b%2Cc"],
    ["path", "simple", true, object, "/R=1,G=2"],
    ["path", "label", false, list, "/.a,b%2Cc"],
    ["path", "label", true, object, "/.R=1.G=2"],
    ["path", "matrix", false, object, "/;c=R,1,G,2"],
    ["path", "matrix", true, list, "/;c=a;c=b%2Cc"],
    ["query", "form", true, list, "?c=a&c=b%2Cc"],
    ["query", "form", false, list, "?c=a,b%2Cc"],
    ["query", "form", true, object, "?R=1&G=2"],
    ["query", "spaceDelimited", false, list, "?c=a%20b%2Cc"],
    ["query", "pipeDelimited", false, object, "?c=R%7C1%7CG%7C2"],
    ["query", "deepObject", true, object, "?c%5BR%5D=1&c%5BG%5D=2"],
    ["header", "simple", true, object, "R=1,G=2"],
    ["cookie", "form", true, object, "R=1; G=2"],
  ].map(([place, style, explode, schema, sent], index) => ({ place, style, explode, schema, sent, id: `s${index}` }));
  let tool;
  beforeAll(async () => {
    const paths = STYLES.map(({ place, style, explode, schema, id }) => [
      place === "path" ? `/${id}/{c}` : `/${id}`,
      { get: { tags: ["g"], operationId: id, parameters: [{ in: place, name: "c", style, explode, schema }] } },
    ]);
    tool = await toolOf(documentOf(Object.fromEntries(paths)));
  });

  test.each(STYLES)("$style in a $place, exploded: $explode, gives $sent", async ({ place, schema, sent, id }) => {
    const values = schema === list ? ["a", "b,c"] : ['{"R":1,"G":2}'];
    const { last } = await tool.send([
      "g",
      id,
      ...values.flatMap((value) => (place === "path" ? value : ["--c", value])),
    ]);
    expect({ header: last.headers.c, cookie: last.headers.cookie }[place] ?? last.url.slice(id.length + 1)).toBe(sent);
  });
});

test("a path parameter whose content is JSON is encoded once", async () => {
  const parameters = [{ in: "path", name: "filter", ...jsonOf(objectOf({ a: whole })) }];
  const tool = await toolOf(documentOf({ "/x/{filter}": { get: { operationId: "get", parameters } } }));
  expect(decodeURIComponent((await tool.send(["x", "get", '{"a":1}'])).last.url)).toBe('/x/{"a":1}');
});

describe("requests", () => {
  const note = objectOf(
    {
      id: { ...whole, readOnly: true },
      title: text,
      pinned: { type: "boolean", default: true },
      due: { type: ["string", "null"] },
      tags: listOf(text),
      links: listOf(objectOf({ href: text })),
      parent: { $ref: "#/components/schemas/Note" },
    },
    { required: ["id", "title"] },
  );
  const body = (mediaType, schema, encoding) => ({
    requestBody: { required: true, content: { [mediaType]: { schema, encoding } } },
  });
  const at = (operationId, more) => ({ tags: ["notes"], operationId, ...more });
  const id = [{ in: "path", name: "id", required: true, schema: whole }];
  const binary = { type: "string", format: "binary" };
  const clashing = ["fields", "name", "no-color", "$top", "名前"].map((name) => ({ in: "query", name, schema: text }));
  let tool;
  beforeAll(async () => {
    const paths = {
      "/notes": { post: at("create", body("application/json", { allOf: [{ $ref: "#/components/schemas/Note" }] })) },
      "/notes/{id}": {
        parameters: id,
        get: at("get"),
        patch: at("update", { requestBody: jsonOf({ ...note, required: [] }) }),
        delete: at("delete", { deprecated: true }),
      },
      "/clash": {
        post: at("clash", {
          parameters: clashing,
          requestBody: jsonOf(objectOf({ name: text, color: { type: "boolean" } })),
        }),
      },
      "/union": {
        post: at(
          "union",
          body("application/json", { oneOf: [objectOf({ a: text }, { required: ["a"] }), objectOf({ b: whole })] }),
        ),
      },
      "/batch": { post: at("batch", body("application/json", listOf(whole))) },
      "/form": {
        post: at(
          "form",
          body("application/x-www-form-urlencoded", objectOf({ a: text, tags: { type: "object" } }), {
            tags: { style: "deepObject" },
          }),
        ),
      },
      "/parts": {
        post: at("parts", body("multipart/form-data", objectOf({ file: binary, meta: { type: "object" } }))),
      },
      "/blob": {
        put: at("put", body("*/*", binary)),
        get: at("export", { responses: { 200: { content: { "image/png": {} } } } }),
      },
      "/search": { post: at("search", { "x-cli-effect": "read", ...answers(listOf(note)) }) },
      "/files/{path}": { get: at("file", { parameters: [{ in: "path", name: "path", "x-multi-segment": true }] }) },
    };
    tool = await toolOf(documentOf(paths, { components: { schemas: { Note: note } } }));
  });

  test("the tool passes the audit", () => expect(tool.audit()).resolves.toBeUndefined());

  test.each([
    ["create --title a", { title: "a" }],
    ["create --title a --no-pinned --no-due --no-tags", { title: "a", pinned: false, due: null, tags: [] }],
    ['create --title 1 --tags x --parent {"title":"b"}', { title: "1", tags: ["x"], parent: { title: "b" } }],
    [
      'create --title a --links {"href":"x"} --links [{"href":"y"}]',
      { title: "a", links: [{ href: "x" }, { href: "y" }] },
    ],
    ["union --b 1", { b: 1 }],
    ["batch --body [1,2]", [1, 2]],
  ])("%s sends just what was given", async (line, sent) => {
    expect(JSON.parse((await tool.send(["notes", ...line.split(" ")])).last.text)).toEqual(sent);
  });

  test.each([
    [["create"], "--title"],
    [["create", "--title", "a", "--id", "1"], "--id"],
    [["create", "--title", "a", "--parent", "1"], "object"],
    [["create", "--input", file("bad.json")], "not JSON"],
    [["create", "--input", file("none")], "does not exist"],
    [["create", "--input", "-"], 'lacks "title"'],
    [["put"], "--input"],
    [["batch", "--body", "{}"], "array"],
    [["get", "x"], "whole number"],
    [["file", "a/../b"], '".."'],
  ])("%j is a usage error, and sends nothing", async (argv, cause) => {
    const { error, seen } = await tool.send(["notes", ...argv], undefined, { stdin: "{}" });
    expect([error.code, error.message, seen]).toEqual(["usage", expect.stringContaining(cause), []]);
  });

  test("an id keeps all its digits, and a path parameter its slashes only where the document says so", async () => {
    expect((await tool.send(["notes", "get", "9007199254740993"])).last.url).toBe("/notes/9007199254740993");
    expect((await tool.send(["notes", "file", "a/b c#d?"])).last.url).toBe("/files/a/b%20c%23d%3F");
  });

  test("--input goes as it is, and flags are laid over it", async () => {
    const argv = ["notes", "create", "--input", file("a.json")];
    expect((await tool.send(argv)).last.text).toBe('{"title":"a","n":0.12345678901234567890}');
    expect(JSON.parse((await tool.send([...argv, "--title", "b"])).last.text)).toMatchObject({
      title: "b",
      n: expect.any(Number),
    });
  });

  test("names that clash get their place in front", () => {
    expect(tool.entry("notes clash").extensions["openapis.org/operation"].inputs.map(({ input }) => input)).toEqual([
      ...["query-fields", "query-name", "query-no-color", "top", expect.stringMatching(/^query-\w{6}$/)],
      ...["body-name", "body-color"],
    ]);
  });

  test("a form is made from flags, over a file that is a form already", async () => {
    const { last } = await tool.send(["notes", "form", "--input", file("form"), "--tags", '{"k":["&"]}']);
    expect([last.headers["content-type"], decodeURI(last.text)]).toEqual([
      "application/x-www-form-urlencoded",
      "a=1&tags[k][0]=%26",
    ]);
  });

  test("a multipart body has the file's bytes and name, and an MCP caller can name no file", async () => {
    const { last } = await tool.send(["notes", "parts", "--file", file("a.bin"), "--meta", '{"a":1}']);
    const form = await new Response(last.bytes, { headers: last.headers }).formData();
    const sent = form.get("file");
    expect([sent.name, Buffer.from(await sent.arrayBuffer()), form.get("meta")]).toEqual(["a.bin", BYTES, '{"a":1}']);
    expect(
      tool
        .entry("notes parts")
        .flags.filter(({ mcp }) => mcp === false)
        .map(({ name }) => name),
    ).toEqual(["--file", "--input"]);
  });

  test("a multipart body that has its own boundary goes as it is", async () => {
    const type = "multipart/form-data; boundary=x";
    const { last } = await tool.send(["notes", "parts", "--input", file("a.bin"), "--content-type", type]);
    expect([last.headers["content-type"], last.bytes]).toEqual([type, BYTES]);
  });

  test.each([file("a.bin"), "-"])("bytes from %s go unchanged, whatever their type", async (source) => {
    const argv = ["notes", "put", "--input", source, "--content-type", "application/json"];
    expect((await tool.send(argv, undefined, { stdin: BYTES })).last.bytes).toEqual(BYTES);
  });

  test("an answer that is not JSON is raw output", async () => {
    const { url, seen } = await serve(() => ({ headers: { "content-type": "image/png" }, body: BYTES }));
    expect([(await tool.run(["notes", "export", "--api-url", url])).bytes, seen[0].headers.accept]).toEqual([
      BYTES,
      "image/png",
    ]);
  });

  test("a plan's id covers the bytes of an upload", async () => {
    const { url } = await serve();
    const idFor = async (stdin) =>
      (await tool.run(["notes", "put", "--input", "-", "--dry-run", "--json", "--api-url", url], { stdin })).envelope
        .result.planId;
    expect(new Set([await idFor("a"), await idFor("a"), await idFor("b")]).size).toBe(2);
  });

  test("a reviewed update shows what changes, and one that is not reviewed reads nothing", async () => {
    const argv = ["notes", "update", "1", "--title", "new", "--pinned", "--parent", '{"title":"p"}'];
    const state = () => ({ body: { title: "old", pinned: true, views: 3, parent: { title: "o", views: 4 } } });
    expect((await tool.send([...argv, "--dry-run"], state)).result.plan.changes).toEqual([
      { field: "title", from: "old", to: "new" },
      { field: "parent", from: { title: "o" }, to: { title: "p" } },
    ]);
    expect((await tool.send(argv, state)).seen.map(({ method }) => method)).toEqual(["PATCH"]);
  });

  test("a delete says what it would delete, and still has a plan if that cannot be read", async () => {
    const refused = await tool.send(["notes", "delete", "1"], () => ({ body: { id: 1, title: "a", views: 3 } }));
    expect([refused.error.details.plan.resource, refused.last.method]).toEqual([{ id: 1, title: "a" }, "GET"]);
    const { result, warnings } = await tool.send(["notes", "delete", "1", "--dry-run"], () => ({ status: 403 }));
    expect([result.plan.method, warnings.map(({ code }) => code)]).toEqual(["DELETE", ["deprecated", "unread"]]);
  });

  test("a POST that is marked as reading runs in read-only mode, and its list is a table", async () => {
    const { url } = await serve(() => ({
      body: [{ url: "u", body: "b".repeat(99), state: "open", title: "a", id: 1 }],
    }));
    const { stdout } = await tool.run(["notes", "search", "--api-url", url], { env: { T_READ_ONLY: "1" } });
    expect(stdout).toBe("ID  TITLE  STATE\n 1  a      open\n");
  });

  test.each([
    ["get /x?a=1 --query b=2", undefined, ["GET /x?a=1&b=2"]],
    ["POST /x", "read_only", []],
    ["DELETE /x --dry-run", undefined, []],
    ["GET /x --header X-HTTP-Method-Override=DELETE", "usage", []],
    ["GET http://127.0.0.1:9/x --dry-run", "usage", []],
    ["download /x", undefined, ["GET /x"]],
  ])("in read-only mode, api %s goes by its method", async (line, code, sent) => {
    const { error, seen } = await tool.send(["api", ...line.split(" ")], undefined, { env: { T_READ_ONLY: "1" } });
    expect([error?.code, seen.map(({ method, url }) => `${method} ${url}`)]).toEqual([code, sent]);
  });

  test("api sends a body, and deletes only with --confirm", async () => {
    expect((await tool.send(["api", "PUT", "/x", "--body", '{"a":1}'])).last.text).toBe('{"a":1}');
    expect((await tool.send(["api", "delete", "/x"])).error.code).toBe("confirmation_required");
  });
});

describe("paging", () => {
  const rows = listOf(objectOf({ id: whole }));
  const query = (name, schema) => ({ parameters: [{ in: "query", name, schema }] });
  const page = (from) => [1, 2, 3, 4, 5].slice(from, from + 2).map((id) => ({ id }));
  const after = (from) => (from < 4 ? String(from + 2) : undefined);
  // Each has the operation, the parameter that tells where a page starts, and the page.
  const WAYS = {
    link: [
      answers(rows, { headers: { Link: {} } }),
      "at",
      (at) => ({ body: page(at), headers: after(at) && { link: `</link?at=${after(at)}>; rel="next"` } }),
    ],
    url: [
      answers(objectOf({ value: rows, "@odata.nextLink": text })),
      "at",
      (at) => ({ body: { value: page(at), "@odata.nextLink": after(at) && `/url?at=${after(at)}` } }),
    ],
    cursor: [
      { ...query("continue", text), ...answers(objectOf({ items: rows, metadata: objectOf({ continue: text }) })) },
      "continue",
      (at) => ({ body: { items: page(at), metadata: { continue: after(at) } } }),
    ],
    last: [
      { ...query("starting_after", text), ...answers(objectOf({ data: rows, has_more: {} })) },
      "starting_after",
      (at) => ({ body: { data: page(at), has_more: at < 4 } }),
    ],
    page: [
      { ...query("page", whole), ...answers(rows) },
      "page",
      (number) => ({ body: page(Math.max(0, number - 1) * 2) }),
    ],
    offset: [
      { ...query("offset", whole), ...answers(objectOf({ total: whole, rows })) },
      "offset",
      (at) => ({ body: { rows: page(at) } }),
    ],
  };
  let tool;
  beforeAll(async () => {
    const paths = Object.entries(WAYS).map(([name, [get]]) => [`/${name}`, { get }]);
    const status = { get: { ...query("page", whole), ...answers(objectOf({ state: text, rows })) } };
    tool = await toolOf(documentOf({ ...Object.fromEntries(paths), "/status": status }));
  });

  test.each(Object.keys(WAYS))(
    "a list by %s is followed to its end, or to --max-items with a warning",
    async (name) => {
      const [, parameter, pageAt] = WAYS[name];
      const answer = ({ url }) => pageAt(Number(new URLSearchParams(url.split("?")[1]).get(parameter)));
      const all = await tool.send([name, "get"], answer);
      expect([all.result.map(({ id }) => id), all.warnings, all.seen[0].url]).toEqual([
        [1, 2, 3, 4, 5],
        undefined,
        `/${name}`,
      ]);
      const some = await tool.send([name, "get", "--max-items", "3"], answer);
      expect([some.result.length, some.seen.length, some.warnings[0].code]).toEqual([3, 2, "truncated"]);
    },
  );

  test("a search that takes its cursor in the body keeps its other fields on each page", async () => {
    const paging = { by: "cursor", items: "hits", parameter: "from", next: "to" };
    const post = {
      "x-cli-effect": "read",
      "x-cli-paging": paging,
      requestBody: jsonOf(objectOf({ q: text, from: text })),
    };
    const answer = (_, count) => ({ body: { hits: [count], to: count < 2 ? "c" : null } });
    const { result, seen } = await (await toolOf(documentOf({ "/find": { post } }))).send(
      ["find", "post", "--q", "a"],
      answer,
    );
    expect([result, seen.map((request) => request.text)]).toEqual([
      [1, 2],
      ['{"q":"a"}', '{"q":"a","from":"c"}'],
    ]);
  });

  test("a list stops at 100 items unless --all is given", async () => {
    const answer = () => ({ body: Array.from({ length: 150 }, (_, id) => ({ id })) });
    expect((await tool.send(["link", "get"], answer)).result).toHaveLength(100);
    expect((await tool.send(["link", "get", "--all"], answer)).result).toHaveLength(150);
  });

  test("a server that ignores the page's number gives its items once", async () => {
    expect((await tool.send(["page", "get"], () => ({ body: page(0) }))).result).toEqual(page(0));
  });

  test("an answer that is more than a list stays whole, and tells of a next page", async () => {
    const body = { state: "red", rows: [] };
    const { result, warnings } = await tool.send(["status", "get"], () => ({
      body,
      headers: { link: '</p2>; rel="next"' },
    }));
    expect([result, warnings[0].code]).toEqual([body, "truncated"]);
  });
});

describe("credentials and servers", () => {
  const key = (place, name, description) => ({ type: "apiKey", in: place, name, description });
  const SCHEMES = {
    oauth: [{ type: "oauth2", flows: {} }, { headers: { authorization: `Bearer ${TOKEN}` } }],
    basic: [{ type: "http", scheme: "basic" }, { headers: { authorization: `Basic ${btoa(`${TOKEN}:`)}` } }],
    header: [key("header", "X-Key"), { headers: { "x-key": TOKEN } }],
    worded: [key("header", "Authorization", 'Put "token" before it'), { headers: { authorization: `token ${TOKEN}` } }],
    query: [key("query", "key"), { url: `/query?key=${TOKEN}` }],
    cookie: [key("cookie", "sid"), { headers: { cookie: `sid=${TOKEN}` } }],
  };
  let tool;
  let main;
  let uploads;
  beforeAll(async () => {
    [main, uploads] = [await serve(), await serve()];
    const both = [{ header: [], query: [] }];
    const paths = {
      ...Object.fromEntries(Object.keys(SCHEMES).map((name) => [`/${name}`, { get: { security: [{ [name]: [] }] } }])),
      "/both": { get: { security: both }, delete: { security: both } },
      "/declared": {
        get: {
          security: both,
          parameters: [
            { in: "header", name: "x-key", required: true, schema: text },
            { in: "query", name: "key", schema: text },
          ],
        },
      },
      "/uploads": { get: { servers: [{ url: uploads.url }] } },
    };
    const securitySchemes = Object.fromEntries(Object.entries(SCHEMES).map(([name, [scheme]]) => [name, scheme]));
    const servers = [{ url: `${main.url}/{version}/`, variables: { version: { default: "v2" } } }];
    tool = await toolOf(documentOf(paths, { servers, components: { securitySchemes } }));
  });

  test.each(Object.keys(SCHEMES))("the credential goes where the scheme %s says, and is required", async (name) => {
    expect((await tool.send([name, "get"])).last).toMatchObject(SCHEMES[name][1]);
    expect((await tool.send([name, "get"], undefined, { env: { T_TOKEN: "" } })).error.code).toBe("unauthenticated");
  });

  test("a second key is a flag, and the tool's own authorize comes before the document's", async () => {
    const { last } = await tool.send(["both", "get", "--key", "second"], undefined, {
      http: { authorize: { header: "Mine" } },
    });
    expect([last.url, last.headers.mine, last.headers["x-key"]]).toEqual(["/both?key=second", TOKEN, undefined]);
  });

  test("keys that are declared as parameters too are secret, whatever the letter case of a header", async () => {
    expect(tool.entry("declared get").flags.slice(0, 2)).toMatchObject([
      { name: "--x-key", required: false, secret: true },
      { name: "--key", secret: true },
    ]);
    expect((await tool.send(["declared", "get"])).last.headers["x-key"]).toBe(TOKEN);
  });

  test("a plan reads the present state with both keys", async () => {
    const { last } = await tool.send(["both", "delete", "--key", "second", "--dry-run"]);
    expect(last).toMatchObject({ method: "GET", url: "/both?key=second", headers: { "x-key": TOKEN } });
  });

  test("an operation's own server is used only while the base URL is the document's", async () => {
    await tool.run(["oauth", "get"]);
    await tool.run(["uploads", "get"]);
    expect((await tool.send(["uploads", "get"])).seen).toHaveLength(1);
    expect([main.seen, uploads.seen]).toMatchObject([
      [{ url: "/v2/oauth" }],
      [{ headers: { authorization: `Bearer ${TOKEN}` } }],
    ]);
  });
});
