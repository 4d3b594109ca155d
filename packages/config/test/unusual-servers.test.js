import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { credentials } from "@rungrad/config";
import { http } from "@rungrad/http";
import { runCli } from "@rungrad/testing";
import { expect, test } from "vitest";
import { serve } from "../../../test/support/loopback.js";
import { scratch } from "../../../test/support/scratch.js";

const HANG_UP = Symbol("no answer");
const BREAK_OFF = Symbol("half an answer");
const LOGIN = "auth login --device --wait 20";
const me = { name: "me", summary: "Me", requiresAuth: true, run: ({ token }) => token.at(-1) };

/**
 * A user of a login server that does what a conforming one cannot be made to. `metadata` and `device` change its usual
 * answers, and `tokens` are the answers of its token endpoint, in order.
 */
async function userOf({ metadata, device, tokens = [], clientSecret, plugins = [] }) {
  const asked = [];
  const answers = {
    "/.well-known/oauth-authorization-server": () => ({
      ...{ issuer, token_endpoint: `${issuer}/token`, device_authorization_endpoint: `${issuer}/device` },
      ...metadata,
    }),
    "/device": () => ({
      ...{ device_code: "device-code", user_code: "AB", verification_uri: issuer, expires_in: 600, interval: 0.01 },
      ...device,
    }),
    "/token": () => tokens.shift(),
  };
  const issuer = await serve(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    if (request.url === "/token") asked.push({ ...form, authorization: request.headers.authorization });
    const answer = answers[request.url]?.();
    if (answer === HANG_UP) request.socket.destroy();
    else if (answer === BREAK_OFF) response.writeHead(200).write("{", () => request.socket.end());
    else response.writeHead(answer ? 200 : 404, { "content-type": "application/json" }).end(JSON.stringify(answer));
  });

  const login = credentials({ oauth: { issuer, clientId: "shop", clientSecret } });
  const cli = { name: "shop", version: "1", about: "", plugins: [login, ...plugins], commands: [me] };
  const HOME = scratch();
  const folder = join(HOME, ".config/shop");
  const files = () => (existsSync(folder) ? readdirSync(folder, { recursive: true }) : []);
  const call = async (line) => (await runCli(cli, [...line.split(" "), "--json"], { env: { HOME } })).envelope;
  return { asked, call, files };
}

const token = (number, fields) => ({ access_token: `access-token-${number}`, token_type: "bearer", ...fields });

function expire(file) {
  const past = new Date(Date.now() - 1000).toISOString();
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), expiresAt: past, refreshAt: past }));
}

test("a server with only OAuth metadata, errors under status 200 and tokens that never expire works", async () => {
  const { call, asked } = await userOf({ tokens: [{ error: "authorization_pending" }, token(1)] });
  expect((await call(LOGIN)).result.status).toBe("stored");
  expect([(await call("me")).result, asked.length]).toEqual(["1", 2]);
});

test("a refresh token that is not replaced is kept for the next refresh", async () => {
  const first = token(1, { expires_in: 3600, refresh_token: "refresh-token" });
  const { call, asked } = await userOf({ tokens: [first, token(2, { expires_in: 3600 }), token(3)] });
  const { file } = (await call(LOGIN)).result;
  for (const number of ["2", "3"]) {
    expire(file);
    expect([(await call("me")).result, asked.at(-1).refresh_token]).toEqual([number, "refresh-token"]);
  }
});

test("an expired login without a refresh token asks for a new login", async () => {
  const { call } = await userOf({ tokens: [token(1, { expires_in: 3600 })] });
  expire((await call(LOGIN)).result.file);
  expect((await call("me")).error).toMatchObject({ code: "unauthenticated", hint: "Log in again." });
});

test("a server that wants the client's secret as Basic gets it so, and cannot make the tool print it", async () => {
  const basic = btoa("shop:clientsecret");
  const { call, asked } = await userOf({
    clientSecret: "clientsecret",
    metadata: { token_endpoint_auth_methods_supported: ["client_secret_basic"] },
    tokens: [{ error: "invalid_client", error_description: `got ${basic}` }],
  });
  expect((await call(LOGIN)).error.message).toContain("got [redacted]");
  expect([asked[0].authorization, asked[0].client_secret]).toEqual([`Basic ${basic}`, undefined]);
});

test("slow_down lengthens the interval past a short wait", async () => {
  const { call, asked } = await userOf({ tokens: [{ error: "slow_down" }, token(1)] });
  const { error } = await call("auth login --device --wait 4");
  expect([error.code, asked.length]).toEqual(["authorization_pending", 1]);
});

test("a device code that was refused is forgotten", async () => {
  const { call, files } = await userOf({ tokens: [{ error: "access_denied" }] });
  expect([(await call(LOGIN)).error.code, files()]).toEqual(["unauthenticated", []]);
});

test.each([
  ["plain fetch", [], "cannot be reached"],
  ["the HTTP plugin", [http()], "gave no whole answer"],
])("through %s, a device code outlasts a broken connection", async (_, plugins, words) => {
  const { call } = await userOf({ tokens: [HANG_UP, token(1)], plugins });
  expect((await call(LOGIN)).error).toMatchObject({ code: "network", message: expect.stringContaining(words) });
  expect((await call("auth login --finish")).result.status).toBe("stored");
});

test("an answer of the login server that breaks off does not pass for a change that the command made", async () => {
  const first = token(1, { expires_in: 3600, refresh_token: "refresh-token" });
  const { call } = await userOf({ tokens: [first, BREAK_OFF], plugins: [http()] });
  expire((await call(LOGIN)).result.file);
  const { error } = await call("me");
  expect([error.message, error.details]).toEqual([expect.stringMatching(/gave no whole answer.$/), undefined]);
});

test.each([
  [{ metadata: { device_authorization_endpoint: undefined } }, LOGIN, "no device login"],
  [{}, "auth login --browser", "no browser login"],
  [{ device: { verification_uri: "file:///page.html" } }, LOGIN, "no https: address"],
  [{ device: { verification_uri_complete: "--flag" } }, LOGIN, "no https: address"],
  [{}, "auth login --wait 1", "--wait takes"],
])("with %j, %s fails and stores nothing", async (behaviour, line, words) => {
  const { call, files } = await userOf(behaviour);
  expect([(await call(line)).error.message, files()]).toEqual([expect.stringContaining(words), []]);
});
