import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { config, credentials } from "@rungrad/config";
import { defineService } from "@rungrad/core";
import { runCli } from "@rungrad/testing";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/scratch.js";

const [A, B] = ["https://a.example", "https://b.example"];
const V1 = { ".config/shop/credentials.json": readFileSync(join(import.meta.dirname, "fixtures/credentials-v1.json")) };
const V1_TOKEN = "fixture-token";
const own = (text) => ({ ".config/shop/config.yaml": text });

function user(files, { fallback, server } = {}) {
  const globalFlags = { url: { type: "string", env: "URL", config: "url", default: fallback } };
  let token;
  const me = {
    name: "me",
    summary: "Me",
    requiresAuth: true,
    run(context) {
      token = context.token;
    },
  };
  const cli = {
    name: "shop",
    version: "1",
    about: "",
    globalFlags,
    auth: { env: "TOKEN", server: server ?? (async ({ globals }) => globals(globalFlags).url) },
    plugins: [config(), credentials()],
    commands: [me],
  };
  const HOME = scratch(files);
  const run = (argv, env) => runCli(cli, argv, { env: { HOME, ...env } });
  const call = async (argv, env) => (await run([...argv, "--json"], env)).envelope;
  return {
    HOME,
    run,
    call,
    login: async (TOKEN, ...argv) => (await call(["auth", "login", ...argv], { TOKEN })).result,
    /** The token that a handler gets, or else the error's code. */
    sent: async (argv = [], env = {}) => (await call(["me", ...argv], env)).error?.code ?? token,
    filesWith: (text) =>
      readdirSync(HOME, { recursive: true }).filter(
        (name) => statSync(join(HOME, name)).isFile() && readFileSync(join(HOME, name), "utf8").includes(text),
      ),
  };
}

const WAYS_TO_NAME_B = [
  [["--url", B], {}],
  [[], { URL: B }],
  [["--config", "~/project.yaml"], {}],
  [[], { SHOP_CONFIG: "~/project.yaml" }],
];

test.each(WAYS_TO_NAME_B)("a server named by %j %j gets no token of another, old or new", async (argv, env) => {
  const { login, sent } = user({ ...V1, ...own(`url: ${A}`), "project.yaml": `url: ${B}` });
  expect([await sent(), await sent(argv, env)]).toEqual([V1_TOKEN, "unauthenticated"]);
  await login("for-a");
  expect([await sent(), await sent(argv, env)]).toEqual(["for-a", "unauthenticated"]);
  expect(await sent(argv, { ...env, TOKEN: "given" })).toBe("given");
});

test.each([
  [A, "HTTPS://A.Example:443/v2/?q#f", "mine"],
  [A, "https://someone@a.example", "mine"],
  ["grpc://a.example:9", "grpc://A.example:9/x", "mine"],
  [A, "http://a.example", "unauthenticated"],
  [A, "https://a.example:8443", "unauthenticated"],
  [A, "https://a.example@b.example", "unauthenticated"],
  [A, "https://sub.a.example", "unauthenticated"],
  [A, "", "unauthenticated"],
  ["", A, "unauthenticated"],
  ["grpc://a.example", "grpc://b.example", "unauthenticated"],
  ["unix:///run/a.sock", "unix:///run/b.sock", "unauthenticated"],
  [A, "a.example:443", "usage"],
])("after a login for %j, %j gets %s", async (stored, asked, expected) => {
  const { login, sent } = user();
  await login("mine", "--url", stored);
  expect([await sent(["--url", stored]), await sent(["--url", asked])]).toEqual(["mine", expected]);
});

test("logins at once for several servers and profiles each keep their own", async () => {
  const { login, sent } = user(own("profiles: { work: {}, Work: {} }"));
  const profiles = [[], ["--profile", "work"], ["--profile", "Work"]];
  const cases = [A, B].flatMap((url) => profiles.map((profile) => ["--url", url, ...profile]));
  await Promise.all(cases.map((argv, index) => login(`token-${index}`, ...argv)));
  for (const [index, argv] of cases.entries()) expect(await sent(argv)).toBe(`token-${index}`);
});

test("the file is private, is out of a version 1 reader's way, and may have more fields", async () => {
  const { login, sent, HOME } = user();
  const { file } = await login("for-a", "--url", A);
  const stored = JSON.parse(readFileSync(file, "utf8"));
  expect(stored).toEqual({ version: 2, server: A, profile: null, token: "for-a" });
  expect([statSync(file).mode & 0o777, readdirSync(join(HOME, ".config/shop"))]).toEqual([0o600, ["credentials.d"]]);
  writeFileSync(file, JSON.stringify({ ...stored, refreshToken: "r", expiresAt: "2030-01-01T00:00:00Z" }));
  expect(await sent(["--url", A])).toBe("for-a");
  writeFileSync(file, JSON.stringify({ ...stored, server: B }));
  expect(await sent(["--url", A])).toBe("unauthenticated");
});

test("the hint names the server that has no credential", async () => {
  expect((await user().call(["me", "--url", `${B}/v1`])).error.hint).toMatch(
    /auth login.*stored for https:..b.example\.$/,
  );
});

test("a version 1 file belongs to the default server", async () => {
  const { sent } = user(V1, { fallback: A });
  expect([await sent(["--url", `${A}/v2`]), await sent(["--url", B])]).toEqual([V1_TOKEN, "unauthenticated"]);
});

test("a version 1 file goes by its own profile in the user's own config", async () => {
  const { sent } = user({
    ...V1,
    ...own(`url: ${A}\nprofile: work\nprofiles: { work: { url: ${B} } }`),
    ".config/shop/credentials.work.json": '{"version":1,"token":"working"}',
    "plain.yaml": "",
    "swapped.yaml": `profile: work\nprofiles: { work: { url: ${A} } }`,
  });
  expect([await sent(), await sent(["--config=~/swapped.yaml"])]).toEqual(["working", "unauthenticated"]);
  const plain = (url) => sent(["--config=~/plain.yaml", "--url", url]);
  expect([await plain(A), await plain(B)]).toEqual([V1_TOKEN, "unauthenticated"]);
});

test("the caller cannot reach a version 1 file through a service, a variable or flags that server() reads", async () => {
  const url = defineService(({ env, flags }) => flags.url ?? env.HOST ?? A);
  const { sent } = user(V1, { server: ({ use }) => use(url) });
  const tokens = [await sent(), await sent([], { HOST: B }), await sent(["--url", B])];
  expect(tokens).toEqual([V1_TOKEN, "unauthenticated", "unauthenticated"]);
});

test("a version 1 file of no known server serves only a run with none, until it is stored again", async () => {
  const { call, sent, filesWith } = user(V1);
  expect(await sent()).toBe(V1_TOKEN);
  const { error } = await call(["me", "--url", A]);
  expect(error).toMatchObject({ code: "unauthenticated", hint: expect.stringMatching(/auth login.*--from-file/) });
  await call(["auth", "login", "--url", A, "--from-file", /"(.*)"/.exec(error.message)[1]]);
  expect([await sent(["--url", A]), await sent(["--url", B])]).toEqual([V1_TOKEN, "unauthenticated"]);
  expect(filesWith(V1_TOKEN)).toEqual([expect.stringContaining("credentials.d")]);
});

test("login and logout for one server leave another's version 1 file", async () => {
  const { login, call, sent } = user({ ...V1, ...own(`url: ${A}`) });
  await login("for-b", "--url", B);
  expect((await call(["auth", "logout", "--url", B])).result.remaining).toHaveLength(1);
  expect(await sent()).toBe(V1_TOKEN);
});

test.each([
  ["is this server's", own(`url: ${A}`), "older"],
  ["is of no known server", {}, "older"],
  ["holds the same token", own(`url: ${B}`), "newer"],
])("logout also removes temporary files, and a version 1 file that %s", async (_, files, token) => {
  const { login, call, filesWith, HOME } = user(files);
  const { file } = await login("newer", "--url", A);
  const unbound = join(HOME, ".config/shop/credentials.json");
  for (const path of [unbound, `${unbound}.81`, `${file}.82`])
    writeFileSync(path, JSON.stringify({ version: 1, token }));
  await call(["auth", "logout", "--url", A]);
  expect(filesWith("token")).toEqual([]);
});

test("logout says what remains, and --all removes that", async () => {
  const { login, run, filesWith } = user(own("profiles: { work: {} }"));
  const { file } = await login("token-a", "--url", A);
  await login("token-b", "--url", B, "--profile", "work");
  const { stdout } = await run(["auth", "logout"]);
  expect(stdout).toMatch(/^No credential was stored for this server and profile/);
  expect(stdout.split("\n")).toEqual(expect.arrayContaining([`  ${A}`, `  ${B} (profile work)`]));
  await run(["auth", "logout", "--all", "--dry-run"]);
  expect(existsSync(file)).toBe(true);
  await run(["auth", "logout", "--all"]);
  expect(filesWith("token-")).toEqual([]);
});
