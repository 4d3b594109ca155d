import { chmodSync } from "node:fs";
import { join } from "node:path";
import { RULESETS, score } from "@rungrad/conformance";
import { describe, expect, test } from "vitest";
import { command } from "../../../test/support/manifests.js";
import { scratch } from "../../../test/support/scratch.js";
import {
  ANSWERS,
  COMMANDS,
  failure,
  HELP,
  modelDescription,
  modelManifest,
  pretty,
  READ,
  scriptOf,
  success,
  UNKNOWN,
} from "./fixtures/model-tool.js";

function scoreOf(contract, flaws = {}, options = {}) {
  const answers = { ...ANSWERS[contract] };
  for (const [line, flaw] of Object.entries(flaws)) answers[line] = { ...answers[line], ...flaw };
  const tool = join(scratch({ tool: scriptOf(answers) }), "tool");
  chmodSync(tool, 0o755);
  return score(tool, { contract, commands: COMMANDS, secretEnv: "TOKEN", timeoutMs: 3000, ...options });
}

const failed = ({ rules }) => rules.filter(({ result }) => result === "fail").map(({ id }) => id);
const random = { also: 'printf " %.0s" $(seq $(cat "$HOME/n" 2>/dev/null || echo 1)); echo 5 > "$HOME/n"' };
const writes = { also: 'mkdir "$HOME/.data"; touch "$HOME/.data/store"' };
const waits = { also: "read answer" };
const leaks = { also: 'echo "$TOKEN" >&2' };
const listing = (fields) => ({ __rungrad_manifest: { out: pretty(modelManifest(fields)) } });
const edited = (edit) => {
  const manifest = modelManifest();
  edit(manifest.commands);
  return { __rungrad_manifest: { out: pretty(manifest) } };
};
const everyDescribe = (out) => ({ describe: { out }, "describe --json": { out } });

/** For each rule: a flaw, and the other rules that cannot hold without it. */
const FLAWS = {
  "rungrad-spec/1": {
    "output.json-parseable": [{ [`${READ} --json`]: { out: "text" } }, "output.dual-form"],
    "output.dual-form": [{ [READ]: { out: "" } }],
    "exit.success-zero": [{ [READ]: { exit: 1 } }, "output.dual-form", "determinism.stable-sort", "auth.config-flag"],
    "exit.unknown-usage": [{ [UNKNOWN]: { exit: 2 } }],
    "exit.missing-credential-auth": [{ me: { exit: 1 } }],
    "exit.not-found": [{ "get none": { exit: 1 } }],
    "exit.api-error": [{ "get 500": { exit: 1 } }],
    "exit.forbidden": [{ "get 403": { exit: 1 } }],
    "exit.rate-limited": [{ "get 429": { exit: 1 } }],
    "dryrun.accepted": [{ "add --dry-run": { exit: 1 } }, "dryrun.no-side-effects"],
    "dryrun.no-side-effects": [{ "add --dry-run": { out: "Dry run: Created x" } }],
    "dryrun.destructive-preview": [{ "drop --dry-run --no-prompt": { out: "ok" } }],
    "dryrun.destructive-confirm-required": [{ drop: waits }],
    "determinism.repeatable": [{ [`${READ} --json`]: random }],
    "determinism.stable-sort": [{ [READ]: random }],
    "resolution.no-prompt": [{ "get twin --no-prompt": { err: "Which?" } }],
    "help.examples": [{ [`${READ} --help`]: { out: "Examples: other\nshop get" } }],
    "help.related": [listing({ related: [] })],
    "update.check-readonly": [{ "update --check": { also: 'cp "$0" "$0.new"; echo >> "$0.new"; mv "$0.new" "$0"' } }],
    "update.check-json": [{ "update --check --json": { out: "current" } }],
    "auth.secret-not-printed": [{ "+me --json": leaks }],
    "auth.config-flag": [{ [`${READ} --config ABSENT`]: { exit: 1 } }],
  },
  envelope: {
    "envelope.success": [{ [`${READ} --json`]: { out: pretty({ ok: true, command: "list", result: [] }) } }],
    "envelope.unknown-command": [{ [`${UNKNOWN} --json`]: failure("usage", 2) }],
    "envelope.repeatable": [{ [`${READ} --json`]: random }],
    "text.result": [{ [READ]: success([]) }],
    "text.error": [{ [`--${UNKNOWN}`]: { out: "Usage" } }],
    "failure.not-found": [{ "get none --json": { exit: 0 } }],
    "failure.unauthenticated": [{ "me --json": failure("internal", 1) }],
    "failure.api-error": [{ "get 500 --json": { out: "" } }],
    "failure.forbidden": [{ "get 403 --json": failure("forbidden", 1, { hint: null }) }],
    "failure.rate-limited": [{ "get 429 --json": { ...success(1), exit: 1 } }],
    "input.no-stdin": [{ [READ]: waits }],
    "input.no-arguments": [{ "": { exit: 0 } }],
    "input.unknown-flag": [{ [`${READ} --json --${UNKNOWN}`]: { ...success([]), exit: 0 } }],
    "input.boolean-value": [{ [`${READ} --json true`]: { exit: 0 } }],
    "input.value-forms": [{ "list --tag=a b": { exit: 2 } }],
    "input.missing-flag": [{ "list --json": failure("usage", 2) }],
    "input.ambiguous-name": [{ "get twin --json": failure("ambiguous", 2) }],
    "describe.document": [everyDescribe("{}")],
    "describe.form": [everyDescribe(JSON.stringify(modelDescription))],
    "help.root": [{ "-h": { out: "Usage: shop add" } }],
    "help.command": [{ "help list": { out: "Other" } }],
    "help.json": [{ [`${READ} --help --json`]: success(HELP) }],
    "help.version": [{ "-v": { exit: 2 } }],
    "manifest.valid": [listing({ extensions: { "rungrad/x": {} } })],
    "manifest.repeatable": [{ __rungrad_manifest: { also: "printf '%*s' $$ ''" } }],
    "manifest.no-side-effects": [{ __rungrad_manifest: writes }],
    "manifest.order": [listing({ extensions: { "a.io/x": { b: 1, a: 1 } } })],
    "manifest.hidden": [{ "--help": { out: `${HELP}__rungrad_manifest` } }],
    "manifest.exclusions": [edited(([root]) => root.related.push("shop get"))],
    "manifest.agrees": [edited((commands) => commands.push(command(["zap"])))],
    "effects.dry-run": [{ "add --dry-run": writes }],
    "effects.destructive-preview": [{ "drop --dry-run --json": writes }],
    "effects.confirmation": [{ "drop --json": { ...success(1), exit: 0 } }],
    "effects.meta": [{ [`${READ} --include-meta --json`]: failure("usage", 2) }],
    "effects.secret": [{ "+me": leaks }],
  },
};

describe.each(Object.keys(RULESETS))("%s", (contract) => {
  const ids = RULESETS[contract].map(({ id }) => id);

  test("a tool that keeps it passes every rule, and every rule has a flaw below", async () => {
    expect(await scoreOf(contract)).toMatchObject({ overall: 1, passed: ids.length, manifest: { status: "present" } });
    expect(Object.keys(FLAWS[contract])).toEqual(ids);
  });

  test.each(ids)("%s fails for its flaw", async (id) => {
    const [flaws, ...dependents] = FLAWS[contract][id];
    expect(failed(await scoreOf(contract, flaws)).sort()).toEqual([id, ...dependents].sort());
  });
});

test("a required rule weighs 2, and a rule without its command does not count", async () => {
  const found = await scoreOf(
    "rungrad-spec/1",
    { [UNKNOWN]: { err: "no", exit: 2 } },
    { commands: { notFound: "get none" } },
  );
  expect(found).toMatchObject({ overall: 1 / 3, passed: 1, applicable: 2, total: 22 });
  expect(found.rules[3]).toMatchObject({
    ran: expect.stringMatching(/tool no-such/),
    got: 'exit 2, stdout empty, stderr "no"',
    fix: expect.stringContaining("Exit 1"),
  });
});

test("a command that the manifest does not list fails, unless discovery is off", async () => {
  const flaws = { "fetch none": { exit: 5 } };
  const commands = { notFound: "fetch none" };
  expect(failed(await scoreOf("rungrad-spec/1", flaws, { commands }))).toEqual(["exit.not-found"]);
  expect(await scoreOf("rungrad-spec/1", flaws, { commands, manifest: "off" })).toMatchObject({
    overall: 1,
    manifest: { status: "disabled" },
  });
});

test.each([
  [{ exit: 1 }, "missing"],
  [{ out: "junk" }, "invalid"],
  [{ out: '{"schema_version":"rungrad-manifest/2"}' }, "unsupported"],
])("an endpoint that answers %j is %s", async (answer, status) => {
  const flaws = { __rungrad_manifest: answer };
  expect(await scoreOf("rungrad-spec/1", flaws)).toMatchObject({ overall: 1, manifest: { status } });
  await expect(scoreOf("rungrad-spec/1", flaws, { manifest: "required" })).rejects.toThrow(status);
});

test.each(Object.keys(RULESETS))("auto recognizes %s", async (contract) => {
  expect((await scoreOf(contract, {}, { contract: "auto", commands: {} })).spec_version).toBe(contract);
});
