// A tool with a login. Variables choose its transport, its client and its store.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { config, credentials } from "@rungrad/config";
import { CliError, runMain } from "@rungrad/core";
import { api, http } from "@rungrad/http";
import { mcp } from "@rungrad/mcp";

const { env } = process;
const serverOf = (context) => context.cli.auth.server(context);

async function userOf(context) {
  if (!env.PLAIN) return (await (await context.use(api)).get("me")).sub;
  const response = await fetch(`${serverOf(context)}/me`, { headers: { authorization: `Bearer ${context.token}` } });
  if (!response.ok) throw new CliError("Refused.", { code: "unauthenticated" });
  return (await response.json()).sub;
}

async function outlast(context) {
  const first = await context.credential();
  Date.now = () => first.staleAt;
  return { user: await userOf(context), isNew: (await context.credential()).token !== first.token };
}

/** Makes 20 calls at once and then one more, and gives what each came to. */
async function crowd(context) {
  const ask = () => userOf(context).catch(({ code }) => code);
  return [...(await Promise.all(Array.from({ length: 20 }, ask))), await ask()];
}

async function post({ flags, use }) {
  const body = flags.stream ? Readable.from([Buffer.from("a=1")]) : "a=1";
  return (await (await use(api)).post("me", { body, contentType: "application/x-www-form-urlencoded" })).sub;
}

const entryFile = (service, entry) => join(env.VAULT, Buffer.from(`${service} ${entry}`).toString("base64url"));
const vault = {
  name: "vault",
  get: (...key) => (existsSync(entryFile(...key)) ? readFileSync(entryFile(...key), "utf8") : undefined),
  set: (service, entry, secret) => writeFileSync(entryFile(service, entry), secret),
  delete: (...key) => rmSync(entryFile(...key), { force: true }),
};
if (env.VAULT && !env.IS_LOCKED) mkdirSync(env.VAULT, { recursive: true });

const login = credentials({
  verify: userOf,
  oauth: (context) => ({
    issuer: env.ISSUER ?? serverOf(context),
    clientId: env.CLIENT_SECRET ? "secret" : "public",
    clientSecret: env.CLIENT_SECRET,
    scopes: ["openid", "offline_access"],
    endpoints: env.ENDPOINTS && JSON.parse(env.ENDPOINTS),
  }),
  store: env.KEYCHAIN ? (await import("@rungrad/config/keychain")).keychain() : () => (env.VAULT ? vault : undefined),
});

const plain = {
  name: "plain",
  globalFlags: { "api-url": { type: "string", env: "SHOP_API_URL", config: "api-url" } },
  server: (context) => context.globals(plain.globalFlags)["api-url"],
};

runMain({
  name: "shop",
  version: "1",
  about: "A shop",
  auth: { env: "SHOP_TOKEN" },
  plugins: [config(), login, env.PLAIN ? plain : http(), mcp()],
  commands: [
    { name: "me", summary: "Who am I", requiresAuth: true, run: userOf },
    { name: "long", summary: "Outlasts its token", mcp: false, run: outlast },
    { name: "crowd", summary: "Asks many times", mcp: false, run: crowd },
    { name: "post", summary: "Writes", mcp: false, mutates: true, flags: { stream: { type: "boolean" } }, run: post },
  ],
});
