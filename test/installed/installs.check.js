import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { start } from "../support/process.js";
import { repository, scratch } from "../support/scratch.js";

// Nothing of the checkout may be found by way of the variables that npm and npx set.
const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_PATH|INIT_CWD)/.test(name));
const PATH = process.env.PATH.split(":").filter((folder) => !folder.includes("node_modules"));
const env = { ...Object.fromEntries(inherited), PATH: PATH.join(":") };
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const tarballs = scratch();
beforeAll(() => void run(repository, "node", "scripts/pack.js", tarballs));

function installed(packages, others, files) {
  const cwd = scratch({ "package.json": '{ "type": "module", "private": true }', ...files });
  const chosen = readdirSync(tarballs).filter((file) => packages.includes(file.split("-")[1]));
  run(cwd, "npm", "install", ...chosen.map((file) => join(tarballs, file)), ...others);
  return cwd;
}

test("a TypeScript CLI with every plugin compiles and runs, and core loads through require", () => {
  const cwd = installed(
    ["core", "envelope", "manifest", "config", "output", "mcp"],
    ["typescript@7", "@types/node@20"],
    {
      "tsconfig.json": '{ "compilerOptions": { "strict": true, "module": "nodenext", "types": ["node"] } }',
      "mine.yaml": "size: 2",
      "cli.ts": `import { config } from "@rungrad/config";
      import { defineCli, defineCommand, runMain } from "@rungrad/core";
      import { mcp } from "@rungrad/mcp";
      import { output } from "@rungrad/output";
      const go = defineCommand({ name: "go", summary: "Go", flags: { size: { type: "integer", required: true, config: "size" } }, run: ({ flags }) => flags.size * 2 });
      runMain(defineCli({ name: "t", version: "1", about: "T", plugins: [config(), output(), mcp()], commands: [go] }));`,
      "old.cjs": 'require("@rungrad/core").runMain({ name: "old", version: "1", about: "From CommonJS" });',
    },
  );
  run(cwd, "node_modules/.bin/tsc");
  expect(run(cwd, "node", "cli.js", "go", "--config", "mine.yaml", "--jq", ". + 1")).toBe("5\n");
  expect(run(cwd, "node", "cli.js", "mcp")).toBe("");
  expect(run(cwd, "node", "old.cjs", "--help")).toContain("From CommonJS");
});

test("core compiles and runs without envelope, which it has inlined", () => {
  const cwd = installed(["core", "manifest"], ["typescript@7", "@types/node@20"], {
    "tsconfig.json": '{ "compilerOptions": { "strict": true, "module": "nodenext", "types": ["node"] } }',
    "cli.ts": `import { CliError, runMain } from "@rungrad/core";
      runMain({ name: "t", version: "1", about: new CliError("No.", { code: "no" }).code, commands: [] });`,
  });
  expect(readdirSync(join(cwd, "node_modules/@rungrad"))).toEqual(["core", "manifest"]);
  run(cwd, "node_modules/.bin/tsc");
  expect(run(cwd, "node", "cli.js", "__rungrad_manifest")).toContain("rungrad-manifest/1");
});

test("envelope works alone under commander", () => {
  const cwd = installed(["envelope"], ["commander@14"], {
    "cli.js": `import { formatOutcome, succeed } from "@rungrad/envelope";
      import { program } from "commander";
      program.command("go").option("--json").action(({ json }) => process.stdout.write(formatOutcome(succeed("go", 2n), { json }).stdout));
      program.parse();`,
  });
  expect(readdirSync(join(cwd, "node_modules/@rungrad"))).toEqual(["envelope"]);
  expect(run(cwd, "node", "cli.js", "go", "--json")).toBe('{"ok":true,"command":"go","result":2}\n');
});

test("manifest, docsgen and conformance work without core", () => {
  const cwd = installed(["manifest", "docsgen", "conformance"], [], {
    "main.js": `import { discoverManifest, findTarget } from "@rungrad/conformance";
      import { writeDocs } from "@rungrad/docsgen";
      const { manifest } = await discoverManifest(findTarget(process.argv[2]));
      console.log(writeDocs(manifest, "docs").written[0]);`,
  });
  expect(existsSync(join(cwd, "node_modules/@rungrad/core"))).toBe(false);
  expect(run(cwd, "node", "main.js", join(repository, "apps/rgref/dist/rgref.cjs"))).toBe("index.md\n");
});

test("from the git repository, both tools run, and a new project installs and passes its tests", () => {
  const cwd = installed([], [`git+${pathToFileURL(repository)}`]);
  const [rgref, rungrad] = ["rgref", "rungrad"].map((name) => join(cwd, "node_modules/.bin", name));
  expect(run(cwd, rgref, "hello", "--name", "Ada")).toBe("Hello, Ada!\n");
  expect(run(cwd, rungrad, "docs", rgref, "--out", "docs")).toContain("rgref-item-list.md");

  const parent = scratch();
  const project = join(parent, "my-cli");
  run(parent, rungrad, "new", "my-cli");
  run(project, "npm", "install");
  run(project, "npx", "--no", "rungrad", "add", "deploy");
  run(project, "npm", "test");
  expect(existsSync(join(project, "docs/my-cli-deploy.md"))).toBe(true);
  expect(run(scratch(), join(project, "node_modules/.bin/rungrad"), "new", "again")).toContain("Created again");
});

test("a global install from a fresh clone works with an empty npm cache", () => {
  const [clone, prefix] = [scratch(), scratch()];
  run(clone, "git", "clone", repository, ".");
  run(clone, "npm", "install", "--global", "--prefix", prefix, "--cache", scratch(), ".");
  expect(run(prefix, "bin/rungrad", "manifest", "validate", "bin/rgref")).toContain("a valid manifest");
});

describe.each([
  ["Yarn 1", "yarn@1", "yarn/bin/yarn.js"],
  ["Yarn 4", "@yarnpkg/cli-dist@4", "@yarnpkg/cli-dist/bin/yarn.js"],
  ["pnpm", "pnpm@10", "pnpm/bin/pnpm.cjs"],
])("with %s", (_, release, program) => {
  const { version } = JSON.parse(readFileSync(join(repository, "packages/core/package.json"), "utf8"));
  const local = (name) => `@rungrad/${name}@file:./vendor/rungrad-${name}-${version}.tgz`;
  // It stands for the public registry in our scope, and notes what it is asked for.
  const asked = [];
  const registry = createServer((request, response) => {
    asked.push(decodeURIComponent(request.url));
    response.writeHead(404).end("{}");
  });
  let manage;

  beforeAll(async () => {
    await once(registry.listen(0, "127.0.0.1"), "listening");
    const ours = `http://127.0.0.1:${registry.address().port}`;
    const others = run(repository, "npm", "config", "get", "registry").trim();
    const HOME = scratch({
      ".npmrc": `registry=${others}\n@rungrad:registry=${ours}\n`,
      ".yarnrc": `registry "${others}"\n"@rungrad:registry" "${ours}"\ndisable-self-update-check true\n`,
      ".yarnrc.yml": JSON.stringify({
        npmRegistryServer: others,
        npmScopes: { rungrad: { npmRegistryServer: ours } },
        unsafeHttpWhitelist: ["127.0.0.1"],
        enableImmutableInstalls: false,
        enableTelemetry: false,
      }),
    });
    const file = join(installed([], [release, "--ignore-scripts"]), "node_modules", program);
    manage = (cwd, ...args) =>
      start(process.execPath, [file, ...args], { cwd, env: { ...env, HOME }, timeout: 0 }).done;
  });
  afterAll(() => registry.close());

  async function succeeds(cwd, ...args) {
    const { code, stdout, stderr } = await manage(cwd, ...args);
    expect(code, stdout + stderr).toBe(0);
    return stdout;
  }

  function withTarballs(fields, files) {
    const cwd = scratch({ "package.json": JSON.stringify({ type: "module", private: true, ...fields }), ...files });
    cpSync(tarballs, join(cwd, "vendor"), { recursive: true });
    return cwd;
  }

  test("a tarball by itself sends it to the registry", async () => {
    expect((await manage(withTarballs(), "add", local("core"))).code).not.toBe(0);
    expect(asked.splice(0)).toContain("/@rungrad/manifest");
  });

  test("the resolutions of the install page keep every package from the registry", async () => {
    const [, json] = /```json\n([^`]*"resolutions"[^`]*)```/.exec(
      readFileSync(join(repository, "docs/installing.md"), "utf8"),
    );
    const cwd = withTarballs(JSON.parse(json.replace(/\d+\.\d+\.\d+/g, version)), {
      "cli.js": `import { runMain } from "@rungrad/core";
        import { mcp } from "@rungrad/mcp";
        import { output } from "@rungrad/output";
        runMain({ name: "t", version: "1", about: "T", plugins: [output(), mcp()], commands: [{ name: "go", summary: "Go", run: () => [20, 22] }] });`,
    });
    await succeeds(cwd, "add", ...readdirSync(join(repository, "packages")).map(local));
    expect(await succeeds(cwd, "node", "cli.js", "go", "--jq", "reduce .[] as $n (0; . + $n)")).toMatch(/^42$/m);
    expect(asked).toEqual([]);
  });

  test("a new project installs, takes a plugin and passes its tests", async () => {
    const parent = scratch();
    const project = join(parent, "my-cli");
    run(parent, "node", join(repository, "apps/rungrad/bin/rungrad.cjs"), "new", "my-cli");
    await succeeds(project, "install");
    await succeeds(project, "add", "-D", local("mcp"));
    await succeeds(project, "rungrad", "add", "deploy");
    await succeeds(project, "test");
    expect([existsSync(join(project, "docs/my-cli-deploy.md")), asked]).toEqual([true, []]);
  });
});
