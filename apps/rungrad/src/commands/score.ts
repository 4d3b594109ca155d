import type { RuleResult, Score } from "@rungrad/conformance";
import { CliError, defineCommand } from "@rungrad/core";
import { TARGET_ERRORS, targetFlags } from "./target-input.js";

const command = (description: string) => ({ type: "string", description: `A command that ${description}` }) as const;

const MARKS = { pass: "pass", fail: "FAIL", not_applicable: "n/a " };

function ruleText({ id, result, severity, reason, ran, got, fix }: RuleResult): string {
  const line = `${MARKS[result]}  ${id}`;
  if (result !== "fail") return result === "pass" ? line : `${line}: ${reason}`;
  return [`${line} (${severity}): ${reason}`, `ran: ${ran}`, `got: ${got}`, `fix: ${fix}`].join("\n      ");
}

function scoreText({ rules, overall, passed, applicable, spec_version, manifest }: Score): string {
  const total = `${Math.floor(overall * 100)}% under ${spec_version}: ${passed} of ${applicable} applicable rules pass.`;
  return [...rules.map(ruleText), "", `${total} The manifest is ${manifest.status}.`].join("\n");
}

export const score = defineCommand({
  name: "score",
  summary: "Score any executable against a contract",
  description:
    "Name commands of the target as you would type them after its name. They really run, each in an empty home, unless the target says that they would make a change.",
  args: [{ name: "target", description: "An executable or a JavaScript file", complete: "file" }],
  flags: {
    contract: {
      type: "string",
      choices: ["auto", "envelope", "rungrad-spec/1"],
      default: "auto",
      description: "The rules to apply",
    },
    read: command("only reads"),
    stream: command("gives items under --jsonl"),
    mutate: command("changes state; it runs only with --dry-run"),
    destructive: command("needs confirmation; it never gets it"),
    auth: command("needs a credential"),
    ambiguous: command("is given an ambiguous name"),
    "not-found": command("is given an unknown name"),
    "api-error": command("meets a server error"),
    forbidden: command("the server forbids"),
    "rate-limited": command("the server rate-limits"),
    secret: command("uses the credential in --secret-env"),
    "secret-env": { type: "string", description: "The variable that holds the credential" },
    update: { type: "boolean", description: "The target has update --check" },
    manifest: {
      type: "string",
      choices: ["auto", "off", "required"],
      default: "auto",
      description: "Whether the rules use a manifest, and insist on one",
    },
    strict: { type: "boolean", description: "Fail if a required rule fails" },
    ...targetFlags,
  },
  examples: ['rungrad score dist/cli.cjs --read "item list" --mutate "item create x" --strict'],
  errors: { ...TARGET_ERRORS, required_rule_failed: "With --strict, a required rule failed" },
  async run({ args, flags, signal }) {
    const conformance = await import("@rungrad/conformance");
    const { asCliError } = await import("../targets/errors.js");
    const { contract, manifest, read, stream, mutate, destructive, auth, ambiguous, forbidden, secret } = flags;
    const commands = {
      ...{ read, stream, mutate, destructive, auth, ambiguous, forbidden, secret },
      notFound: flags["not-found"],
      apiError: flags["api-error"],
      rateLimited: flags["rate-limited"],
      update: flags.update ? "update" : undefined,
    };
    const options = { contract, manifest, commands, signal, timeoutMs: flags.timeout * 1000 };
    const found = await conformance
      .score(args.target, { ...options, secretEnv: flags["secret-env"], manifestCommand: flags["manifest-command"] })
      .catch((error) => Promise.reject(asCliError(error)));

    const failed = found.rules.filter(({ severity, result }) => severity === "required" && result === "fail");
    if (!flags.strict || failed.length === 0) return found;
    const message = `Required rules failed: ${failed.map(({ id }) => id).join(", ")}.`;
    throw new CliError(message, { code: "required_rule_failed", details: found, explanation: scoreText(found) });
  },
  render: scoreText,
});
