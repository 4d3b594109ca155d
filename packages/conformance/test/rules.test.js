import { chmodSync } from "node:fs";
import { join } from "node:path";
import { RULESETS, score } from "@rungrad/conformance";
import { describe, expect, test } from "vitest";
import { command, flag } from "../../../test/support/manifests.js";
import { scratch } from "../../../test/support/scratch.js";
import {
  ANSWERS,
  COMMANDS,
  endless,
  failure,
  HELP,
  items,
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
    "stream.lines": [
      { "rows --jsonl": { out: `"a"\n${success({ count: 1 }).out}` } },
      "stream.count",
      "stream.collected",
    ],
    "stream.count": [{ "rows --jsonl": { out: items("a", null) + success({ count: 3 }).out } }],
    "stream.collected": [{ "rows --json": success(["a"]) }],
    "stream.endless-json": [{ "tail --json": failure("usage", 2) }],
    "stream.interrupted": [{ "tail --jsonl": endless(success({ count: 1 })) }],
    "stream.reader-leaves": [
      { "rows --jsonl": { also: "trap 'echo error: write EPIPE >&2; exit 1' PIPE; sleep 0.5" } },
    ],
  },
};

const ENDLESS_RULES = ["stream.endless-json", "stream.interrupted"];
const onTail = { commands: { stream: "tail" } };

describe.each(Object.keys(RULESETS))("%s", (contract) => {
  const ids = RULESETS[contract].map(({ id }) => id);

  test("a tool that keeps it passes every rule, and every rule has a flaw below", async () => {
    const passed = ids.filter((id) => !ENDLESS_RULES.includes(id)).length;
    expect(await scoreOf(contract)).toMatchObject({ overall: 1, passed, manifest: { status: "present" } });
    expect(Object.keys(FLAWS[contract])).toEqual(ids);
  });

  test.each(ids)("%s fails for its flaw", async (id) => {
    const [flaws, ...dependents] = FLAWS[contract][id];
    expect(failed(await scoreOf(contract, flaws, ENDLESS_RULES.includes(id) ? onTail : {})).sort()).toEqual(
      [id, ...dependents].sort(),
    );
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

test("a command that the manifest does not list fails, unless discovery is off and it can be no alias of one that acts", async () => {
  const flaws = { "fetch none": { exit: 5 } };
  const readOnly = { ...flaws, ...edited((commands) => commands.splice(1, 2)) };
  const commands = { notFound: "fetch none" };
  expect(failed(await scoreOf("rungrad-spec/1", readOnly, { commands }))).toEqual(["exit.not-found"]);
  expect(failed(await scoreOf("rungrad-spec/1", flaws, { commands, manifest: "off" }))).toEqual(["exit.not-found"]);
  expect(await scoreOf("rungrad-spec/1", readOnly, { commands, manifest: "off" })).toMatchObject({
    overall: 1,
    manifest: { status: "disabled" },
  });
});

const verdicts = ({ rules }, section) => rules.filter((rule) => rule.section === section).map(({ result }) => result);
const [PASS, FAIL, SKIP] = ["pass", "fail", "not_applicable"];

test.each([
  ["keeps the contract", {}, [PASS, SKIP, SKIP, PASS, PASS, PASS]],
  ["dies without a word", endless({ out: "", exit: 130 }), [PASS, SKIP, SKIP, PASS, FAIL, PASS]],
  ["exits 0 after a failure", endless(failure("interrupted", 0)), [PASS, SKIP, SKIP, PASS, FAIL, PASS]],
  [
    "has no item to give",
    { also: endless(failure("interrupted", 130)).also.replace("while printf", "while :") },
    [PASS, SKIP, SKIP, PASS, PASS, SKIP],
  ],
])("an endless stream that %s", async (_, answer, expected) => {
  expect(verdicts(await scoreOf("envelope", { "tail --jsonl": answer }, onTail), "stream")).toEqual(expected);
});

/** The model tool, with more said of its read command in both documents. */
function declaring(fields, listed, answers = {}) {
  const entry = { ...modelDescription.commands[3], ...fields };
  const described = { ...modelDescription, commands: modelDescription.commands.with(3, entry) };
  return {
    ...everyDescribe(pretty(described)),
    ...listing(listed),
    [`${READ} --help --json`]: success(entry),
    ...answers,
  };
}
const spelledOut = { local_flags: ["label", "no-tag", "tag", "tag-file"].map((name) => flag(name)) };
const tag = { name: "--tag", type: "string", required: true };
const never = { also: "sleep 300" };

test.each([
  ["gives no items", declaring({ output: "items" }, {}, { [READ]: { out: "" } })],
  ["is raw", declaring({ output: "raw" }, {}, { [READ]: success(1) })],
  ["takes stdin", declaring({ stdin: true }, {}, { [READ]: waits })],
  [
    "has derived flags",
    declaring({ flags: [{ ...tag, aliases: ["--label"], negatable: true, fromFile: true }] }, spelledOut),
  ],
  ["has a variadic flag", declaring({ flags: [{ ...tag, variadic: true }] }, {}, { "list --tag=a b": { exit: 2 } })],
  [
    "is endless",
    declaring(
      { endless: true },
      {},
      { [READ]: never, "list --tag=a b": never, [`${READ} --json`]: failure("usage", 2) },
    ),
  ],
])("no rule fails a tool whose read command %s", async (_, answers) => {
  expect(failed(await scoreOf("envelope", answers))).toEqual([]);
});

test("a failure may have an exit code that its command declares", async () => {
  const answers = { "get none --json": failure("not_found", 4) };
  const commands = modelDescription.commands.with(2, { ...modelDescription.commands[2], exitCodes: { 4: "None" } });
  expect(failed(await scoreOf("envelope", answers))).toEqual(["failure.not-found"]);
  expect(
    failed(await scoreOf("envelope", { ...answers, ...everyDescribe(pretty({ ...modelDescription, commands })) })),
  ).toEqual([]);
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
