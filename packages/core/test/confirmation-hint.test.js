import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { call, cliOf, run } from "./support.js";

const flags = {
  color: { type: "boolean", negatable: true, default: true, env: "COLOR" },
  force: { type: "boolean", env: "FORCE", config: "force" },
  due: { type: "integer", negatable: true, aliases: ["by"] },
  label: { type: "string", multiple: true, separator: ",", env: "LABELS" },
  out: { type: "string", multiple: true, variadic: true },
  open: { type: "string", implicit: "/" },
  set: { type: "map" },
  rules: { type: "json", env: "RULES" },
  body: { type: "string", fromFile: true },
};
const drop = {
  name: "drop",
  summary: "Drop",
  destructive: true,
  flags,
  args: [{ name: "id", required: false }],
  plan: ({ flags, args, rest }) => ({ flags, args, rest }),
  apply: (plan) => plan,
};
const settings = () => (key) => (key === "force" ? { texts: ["true"], source: "the config" } : undefined);
const cli = cliOf([drop, { ...drop, name: "wrap", passThrough: true }], { plugins: [{ name: "config", settings }] });

/** The words and the one variable that bash gives the tool for a line. */
function paste(line) {
  const script = `my-cli() { printf '%s\\0' "$FORCE" "$@"; }\n${line}`;
  const [FORCE, ...argv] = execFileSync("bash", ["-c", script], { encoding: "utf8" }).split("\0").slice(0, -1);
  return { argv, env: { FORCE } };
}

test.each([
  [["drop", "--no-color", "--no-due", "--open"]],
  [["drop", "--by", "-1", "--out", "a b", "*", "--", "-x"]],
  [["drop", "--open", "--", "true"]],
  [["drop", "--open=", "--out=--json", "--label", "a,it's"]],
  [["drop", "--set", "__proto__=$(id)", "--set", "~=~", "--rules", '{"a":["!`",9007199254740993]}']],
  [["drop", "--body", "two\nlines\t\\ \r\u001b[2J 日本\u202e"]],
  [["drop", "--body", "one\n\n  two\n"]],
  [["drop"], { COLOR: "no", FORCE: "off", LABELS: "a,b", RULES: '"x"' }],
  [["wrap", "--open", "--", "--confirm", "", "--"]],
  [["wrap", "db", "ls", "--json"]],
])("the hint for %j, pasted into bash, gives the same input", async (argv, env = {}) => {
  const { plan } = (await call(cli, argv, { env })).error.details;
  const { stderr } = await run(cli, argv, { env });
  const pasted = paste(stderr.split(/^hint: /m)[1]);
  expect(await call(cli, pasted.argv, { env: pasted.env })).toMatchObject({ ok: true, result: plan });
});

test.each(["help", "describe", "completion", "db"])(
  "the hint of a passThrough root command whose positional is %s runs that command",
  async (id) => {
    const { name, summary, ...own } = drop;
    const tool = cliOf([], { command: { ...own, passThrough: true } });
    const { details, hint } = (await call(tool, ["--body", "a", id, "--open", "--", "ls"])).error;
    expect(details.plan).toMatchObject({ args: { id }, rest: ["ls"] });
    expect(await call(tool, paste(hint).argv)).toMatchObject({ ok: true, result: details.plan });
  },
);

test("a run that read stdin says that it is needed again, and other input is another plan", async () => {
  const { error } = await call(cli, ["drop", "--body-file", "-"], { stdin: "a" });
  expect(error.message).toContain("Give it the same stdin again.");
  const { argv } = paste(error.hint);
  expect((await call(cli, argv, { stdin: "a" })).ok).toBe(true);
  expect((await call(cli, argv, { stdin: "b" })).error.code).toBe("plan_changed");
});
