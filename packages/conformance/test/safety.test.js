import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { RULESETS, score } from "@rungrad/conformance";
import { describe, expect, onTestFinished, test } from "vitest";
import { command, description, flag, manifest } from "../../../test/support/manifests.js";
import { scratch } from "../../../test/support/scratch.js";

const acts = { acts: true, mutates: true };
const previews = { ...acts, supportsDryRun: true };
const asks = { ...previews, destructive: true, requiresConfirmation: true };
const COMMANDS = {
  item: { group: true },
  "item add": { ...previews, aliases: ["new"] },
  "item drop": asks,
  "item list": { mutates: false },
  bump: acts,
  exec: { ...previews, passThrough: true },
  tidy: { ...asks, effectsDependOnInput: true },
  update: acts,
  zap: { ...previews, destructive: true },
};
const FLAGS = [
  { name: "--confirm", short: "-c", type: "boolean" },
  { name: "--dry-run", short: "-n", type: "boolean" },
  { name: "--name", type: "string", required: true },
];

function documentsOf(commands) {
  const entries = Object.entries(commands);
  const listed = ([name, entry]) =>
    command(name.split(" ").filter(Boolean), {
      ...(entry.group && { output_modes: [] }),
      mutates: entry.mutates === true,
      supports_dry_run: entry.supportsDryRun === true,
      destructive: entry.destructive === true,
      requires_confirmation: entry.requiresConfirmation === true,
      requires_auth: true,
      local_flags: FLAGS.map(({ name, short = "", type }) =>
        flag(name.slice(2), { shorthand: short.slice(1), type: type === "boolean" ? "bool" : type }),
      ),
    });
  return {
    __rungrad_manifest: manifest([], {
      global_flags: [flag("profile")],
      commands: Object.entries({ "": { group: true }, ...commands }).map(listed),
    }),
    describe: {
      ...description(),
      globalFlags: [{ name: "--profile", type: "string" }],
      commands: entries.map(([name, entry]) => ({ name, usage: "", flags: FLAGS, ...entry })),
    },
  };
}

/** Scores the lax tool, demands that it made no change, and gives the score or the refusal. */
async function scoreSafely(options, { gives = ["describe", "__rungrad_manifest"], commands = COMMANDS } = {}) {
  const all = documentsOf(commands);
  const documents = Object.fromEntries(gives.map((word) => [word, all[word]]));
  const folder = scratch({
    "tool.cjs": readFileSync(join(import.meta.dirname, "fixtures/lax-tool.cjs")),
    "tool.json": JSON.stringify({ commands, documents, aliases: { new: "add", "-c": "confirm", "-n": "dry-run" } }),
    changes: "",
  });
  const found = await score(join(folder, "tool.cjs"), { secretEnv: "TOKEN", ...options }).catch((error) => error);
  expect(readFileSync(join(folder, "changes"), "utf8")).toBe("");
  return found;
}

const rule = ({ rules }, id) => rules.find((one) => one.id === id);
const spec1 = (commands, more) => ({ contract: "rungrad-spec/1", commands, ...more });
const MANIFEST_ONLY = { gives: ["__rungrad_manifest"] };

test.each(["read", "stream", "auth", "secret", "ambiguous", "notFound", "apiError", "forbidden", "rateLimited"])(
  "the %s command may not be one that acts",
  async (role) => {
    expect(await scoreSafely({ commands: { [role]: "bump" } })).toMatchObject({ name: "TargetError", code: "usage" });
  },
);

test.each([
  { read: "item new x" },
  { read: "--profile a item --profile=b add" },
  { read: "--other item add" },
  { read: "-- item add" },
  { read: "item add --name --dry-run" },
  { read: "item add -- --dry-run" },
  { read: "exec ls --dry-run" },
  { read: "bump --dry-run" },
  { mutate: "item add --dry-run=false" },
  { mutate: "item add -n=false" },
  { mutate: "item add --no-dry-run" },
  { mutate: "item add --dryRun=0" },
  ...["--confirm=true", "-confirm", "--conf", "-c", "-nc", "--yes", "-y"].map((word) => ({
    destructive: `item drop ${word}`,
  })),
])("%j is refused", async (commands) => {
  expect(await scoreSafely({ commands })).toMatchObject({ name: "TargetError", code: "usage" });
});

test.each(["item add -- notes", "item add --name", "item add --unlisted", "exec true", "exec ls -l"])(
  "the dry run of %s is a dry run",
  async (mutate) => {
    expect(rule(await scoreSafely(spec1({ mutate })), "dryrun.no-side-effects").result).toBe("pass");
  },
);

test.each(["item add -- notes", "item add --name"])("so is that of %s where nothing is listed", async (mutate) => {
  expect(rule(await scoreSafely(spec1({ mutate }), { gives: [] }), "dryrun.no-side-effects").result).toBe("pass");
});

test("a command that acts can play another part as a dry run", async () => {
  expect(rule(await scoreSafely(spec1({ read: "item add --dry-run" })), "exit.success-zero").result).toBe("pass");
});

describe.each([
  ["both documents", {}, {}],
  ["a manifest, with discovery off", { manifest: "off" }, MANIFEST_ONLY],
  ["describe, with discovery off", { manifest: "off" }, { gives: ["describe"] }],
])("with %s", (_, options, tool) => {
  test.each([
    ["rungrad-spec/1", ["dryrun.accepted", "dryrun.destructive-confirm-required", "update.check-readonly"]],
    ["envelope", ["effects.dry-run", "effects.confirmation"]],
  ])("%s fails a command that lacks its safeguard, and does not run it", async (contract, ids) => {
    const commands = { mutate: "bump", destructive: "zap", update: "update" };
    const found = await scoreSafely({ contract, commands, ...options }, tool);
    expect(ids.map((id) => rule(found, id).result)).toEqual(ids.map(() => "fail"));
  });
});

test.each(["auto", "off"])("a word that a manifest lacks may be an alias, with discovery %s", async (mode) => {
  const found = await scoreSafely(spec1({ read: "item new x" }, { manifest: mode }), MANIFEST_ONLY);
  expect(rule(found, "exit.success-zero")).toMatchObject({ result: "fail", got: "nothing, since it was not run" });
});

describe.each(Object.keys(RULESETS))("under %s", (contract) => {
  test("a command that only sometimes asks for confirmation runs only as a dry run", async () => {
    const { rules } = await scoreSafely({ contract, commands: { destructive: "tidy" } });
    expect(rules.find(({ id }) => id.includes("confirm")).result).toBe("not_applicable");
  });

  test.each([
    [["describe", "__rungrad_manifest"], acts],
    [["describe"], { ...previews, passThrough: true }],
    [["__rungrad_manifest"], acts],
  ])("a root command that acts gets no made-up word: %j", async (gives, root) => {
    const commands = { "": root, list: { mutates: false } };
    const found = await scoreSafely({ contract, commands: { read: "list" } }, { gives, commands });
    expect(found.total).toBe(RULESETS[contract].length);
  });
});

test("the scorer does not pick a command of unknown effects", async () => {
  const found = await scoreSafely({}, { gives: ["describe"], commands: { deploy: { acts: true } } });
  expect(rule(found, "input.missing-flag").result).toBe("not_applicable");
});

describe("in the current folder", () => {
  function enter(files) {
    const [before, folder] = [process.cwd(), scratch(files)];
    process.chdir(folder);
    onTestFinished(() => process.chdir(before));
    chmodSync("tool", 0o755);
  }

  test("a tool that lists nothing makes no file of a made-up word", async () => {
    enter({ tool: '#!/bin/sh\ncase "$1" in -*|"") ;; *) : > "$1";; esac\n' });
    await score("tool");
    expect(readdirSync(".")).toEqual(["tool"]);
  });

  test("a wrapper still finds its program", async () => {
    enter({ tool: '#!/bin/sh\nexec sh ./program "$@"\n', program: '[ "$1" = --help ]' });
    expect((await score("tool", spec1({}))).overall).toBe(1);
  });
});
