import { chmodSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { command, flag, manifest } from "../support/manifests.js";
import { connector } from "../support/mcp.js";
import { has } from "../support/process.js";
import { repository, scratch } from "../support/scratch.js";

const load = createRequire(join(repository, "apps/rungrad/"));
const connect = connector(
  load("@modelcontextprotocol/client").Client,
  load("@modelcontextprotocol/client/stdio").StdioClientTransport,
);

const flags = [flag("body"), flag("tag", { type: "stringArray" }), flag("force", { type: "bool" })];
const MANIFEST = manifest([command(["echo"], { use: "echo <name>", local_flags: flags })]);

const TOOL = `#!/usr/bin/env python3
import argparse, json, sys
if sys.argv[1:] == ["__rungrad_manifest"]:
    sys.exit(print(${JSON.stringify(JSON.stringify(MANIFEST))}))
parser = argparse.ArgumentParser()
echo = parser.add_subparsers(required=True).add_parser("echo")
echo.add_argument("name")
echo.add_argument("--body")
echo.add_argument("--tag", action="append", default=[])
echo.add_argument("--force", action="store_true")
echo.add_argument("--json", action="store_true")
print(json.dumps(vars(parser.parse_args()), indent=2))
`;

test.skipIf(!has("python3"))("a Python tool on argparse gets each value as it was given", async () => {
  const tool = join(scratch({ shop: TOOL }), "shop");
  chmodSync(tool, 0o755);
  const { call } = await connect([join(repository, "apps/rungrad/bin/rungrad.cjs"), "mcp", tool]);
  const awkward = fc.constantFrom(
    "-",
    "",
    "--force",
    "--for",
    "-h",
    "--body=x",
    "echo",
    "a,b",
    "a b",
    "@file",
    "$(id)",
  );
  const text = fc.oneof(
    awkward,
    fc.string({ unit: "grapheme" }).filter((one) => !one.includes("\0")),
  );
  const input = fc.record({ name: text, body: text, tag: fc.array(text, { maxLength: 2 }), force: fc.boolean() });
  for (const values of fc.sample(input, { seed: 1, numRuns: 100 })) {
    expect(await call("echo", values)).toEqual({ ok: true, command: "echo", result: { ...values, json: true } });
  }
  expect((await call("echo")).error.code).toBe("usage");
});
