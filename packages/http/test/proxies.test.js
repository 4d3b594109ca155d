import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { has } from "../../../test/support/process.js";
import { scratch } from "../../../test/support/scratch.js";
import { against, listen, runTool, serve, TOKEN } from "./support.js";

test.each([
  ["", true],
  ["*", false],
  ["other.invalid, LOCALHOST", false],
  [".localhost", false],
  ["host", true],
  ["localhost:1", true],
  ["localhost:PORT", false],
  ["127.0.0.0/8", false, "127.0.0.1"],
  ["10.0.0.0/8,::1,0.1", true, "127.0.0.1"],
])("with NO_PROXY=%s it is %s that the proxy is used", async (exceptions, isProxied, host = "localhost") => {
  const [target, proxy] = await Promise.all([serve(), serve()]);
  const env = { http_proxy: `127.0.0.1:${proxy.port}`, NO_PROXY: exceptions.replace("PORT", target.port) };
  await against(undefined, (client) => client.get(`http://${host}:${target.port}/x`), { env });
  expect([proxy.seen.length, target.seen.length]).toEqual(isProxied ? [1, 0] : [0, 1]);
});

test("loopback does not go through a proxy elsewhere, and a proxy of another kind is refused", async () => {
  const env = { ALL_PROXY: "socks5://proxy.invalid" };
  expect((await against(undefined, (client) => client.get("x"), { env })).ok).toBe(true);
  const { error } = await against(undefined, (client) => client.get("https://api.invalid"), { env });
  expect(error).toMatchObject({ code: "usage", message: expect.stringContaining("ALL_PROXY") });
});

describe.skipIf(!has("openssl"))("over TLS", () => {
  const folder = scratch();
  const trusting = { NODE_EXTRA_CA_CERTS: join(folder, "cert") };
  const read = (name) => readFileSync(join(folder, name));
  const serveTls = (answer) =>
    serve(answer, (listener) => createTlsServer({ key: read("key"), cert: read("cert") }, listener));

  beforeAll(() => {
    const key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key";
    const names = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1,DNS:api.invalid";
    execFileSync("openssl", `req -x509 ${key} ${names} -out cert`.split(" "), { cwd: folder, stdio: "ignore" });
  });

  /** A proxy that hands each CONNECT to `tunnel`. */
  async function serveProxy(tunnel) {
    const asked = [];
    const proxy = createServer().on("connect", ({ url, headers }, socket) => {
      asked.push({ url, headers });
      tunnel(socket.on("error", () => {}));
    });
    return { asked, port: await listen(proxy) };
  }

  test.concurrent("a certificate counts once NODE_EXTRA_CA_CERTS names it", async () => {
    const { url, seen } = await serveTls();
    const { error } = await runTool(["post", "--api-url", url]);
    expect([error.hint, error.details, seen]).toEqual([expect.stringContaining("NODE_EXTRA_CA_CERTS"), undefined, []]);
    expect((await runTool(["post", "--api-url", url], trusting)).ok).toBe(true);
  });

  test.concurrent("a redirect to plain HTTP is not followed", async () => {
    const plain = await serve();
    const { url } = await serveTls(() => ({ status: 302, headers: { location: plain.url } }));
    const { error } = await runTool(["get", "--api-url", url], trusting);
    expect([error.message, plain.seen]).toEqual([expect.stringContaining("not encrypted"), []]);
  });

  test.concurrent("HTTPS_PROXY gets a tunnel and its own password, and never the credential", async () => {
    const target = await serveTls(({ count, response }) => (count < 3 ? {} : void response.destroy()));
    const { asked, port } = await serveProxy((socket) => {
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(connect(target.port, "127.0.0.1").on("error", () => {})).pipe(socket);
    });
    const env = { ...trusting, HTTPS_PROXY: `http://me:p%40ss@127.0.0.1:${port}` };
    for (const name of ["get", "post"]) {
      expect(await runTool([name, "--api-url", "https://api.invalid"], env)).toEqual({
        ok: true,
        command: name,
        result: {},
        stderr: "",
      });
    }
    expect(asked[0]).toMatchObject({
      url: "api.invalid:443",
      headers: { "proxy-authorization": `Basic ${btoa("me:p@ss")}` },
    });
    expect(JSON.stringify(asked)).not.toContain(TOKEN);
    expect(target.seen[0].headers.authorization).toBe(`Bearer ${TOKEN}`);
    expect((await runTool(["post", "--api-url", "https://api.invalid"], env)).error.details.applied).toBe("unknown");
  });

  test.concurrent.each([
    ["refuses", (socket) => socket.end("HTTP/1.1 403 No\r\n\r\n"), "proxy answered with HTTP 403"],
    ["says nothing", () => {}, "within 1 s"],
    ["makes a tunnel to nowhere", (socket) => socket.write("HTTP/1.1 200 OK\r\n\r\n"), "within 1 s"],
  ])("a proxy that %s leaves no doubt and nothing open", async (_, tunnel, words) => {
    const env = { HTTPS_PROXY: `http://127.0.0.1:${(await serveProxy(tunnel)).port}` };
    const { error, warnings } = await runTool(["post", "--api-url", "https://api.invalid", "--timeout", "1"], env);
    expect([error.code, error.message]).toEqual(["network", expect.stringContaining(words)]);
    expect([error.details, warnings]).toEqual([undefined, undefined]);
  });
});
