import { findRoute, parse, toArgv, treeOf } from "@rungrad/core/host";
import { readEnvelope } from "@rungrad/envelope";
import fc from "fast-check";
import { expect, test } from "vitest";
import { holdsFor, propertyTimeout } from "../../../test/support/properties.js";
import { call, cliOf, command, echo, group, run } from "./support.js";

const flags = {
  text: { type: "string", short: "t" },
  size: { type: "integer", short: "s" },
  rate: { type: "number" },
  tag: { type: "string", multiple: true },
  loud: { type: "boolean", short: "l" },
};
const optedIn = {
  color: { type: "boolean", negatable: true, short: "c" },
  due: { type: "integer", negatable: true, aliases: ["by"] },
  label: { type: "string", multiple: true, separator: ",", negatable: true },
  out: { type: "string", multiple: true, variadic: true, short: "o" },
  open: { type: "string", implicit: "/" },
  set: { type: "map", fromFile: true },
  rules: { type: "json", fromFile: true },
};
const edit = command("edit", {
  flags: optedIn,
  args: [{ name: "ids", required: false, variadic: true }],
  run: ({ flags: { key, ...own }, args }) => ({ ...own, ...args }),
});
const wrap = command("wrap", { flags: optedIn, passThrough: true, args: [{ name: "id", required: false }] });
const remove = {
  name: "delete",
  summary: "Delete",
  destructive: true,
  args: [{ name: "id" }],
  plan: ({ args }) => args,
  apply: () => 1,
};
const cli = cliOf(
  [
    echo(flags, [{ name: "rest", required: false, variadic: true }]),
    edit,
    wrap,
    group("item", async () => [remove, command("list", { aliases: ["ls"] })]),
  ],
  { globalFlags: { key: { type: "string", short: "k", secret: true } } },
);

const anyText = fc.oneof(
  fc.string(),
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(..."-=lts \n1") }),
);

test("any argv ends in one valid envelope, and never in internal", { timeout: propertyTimeout }, async () => {
  const words =
    "echo item delete ls help completion bash -- -h -v --version --json --key --confirm --dry-run --expect-plan --text --size --tag -l __proto__ true";
  const more =
    "--no-color -c --by --no-due --label --no-label -o --open --set --rules --set-file --rules-file - a=b {}";
  const word = fc.constantFrom(...`${words} ${more}`.split(" "));
  const token = fc.oneof(
    { arbitrary: word, weight: 4 },
    anyText,
    fc.tuple(word, anyText).map((pair) => pair.join("=")),
  );
  const start = fc.constantFrom([], ["edit"], ["wrap"]);
  await holdsFor(fc.tuple(start, fc.array(token, { maxLength: 8 })), async (parts) => {
    const { stdout, exitCode } = await run(cli, ["--json", ...parts.flat()]);
    const { error } = readEnvelope(stdout, exitCode);
    expect([undefined, "usage", "confirmation_required", "plan_changed"]).toContain(error?.code);
  });
});

test("any valid input, written as argv, parses back to itself", { timeout: propertyTimeout }, async () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const input = fc.record({
    text: anyText,
    size: fc.maxSafeInteger(),
    rate: number,
    tag: fc.array(anyText),
    loud: fc.boolean(),
    rest: fc.array(anyText),
  });
  await holdsFor(fc.tuple(input, fc.boolean()), async ([values, short]) => {
    const argv = [
      ...(short ? [`-t=${values.text}`, "-s", `${values.size}`] : [`--text=${values.text}`, `--size=${values.size}`]),
      ...["--rate", `${values.rate}`, ...values.tag.map((tag) => `--tag=${tag}`)],
      ...(values.loud ? [short ? "-l" : "--loud"] : []),
    ];
    expect((await call(cli, ["echo", ...argv, "--", ...values.rest])).result).toEqual(values);
  });
});

test("any value of any kind reaches the handler through toArgv", { timeout: propertyTimeout }, async () => {
  const key = fc.oneof(
    fc.constantFrom("__proto__", "constructor", "toJSON"),
    anyText.map((text) => `k${text.replaceAll("=", "")}`),
  );
  const input = fc.record(
    {
      color: fc.boolean(),
      due: fc.option(fc.maxSafeInteger()),
      label: fc.array(anyText.filter((text) => text !== "" && !text.includes(","))),
      out: fc.array(anyText),
      open: fc.oneof(anyText, fc.constant("/")),
      set: fc.array(fc.tuple(key, anyText)).map(Object.fromEntries),
      rules: fc.json().map(JSON.parse),
      ids: fc.array(anyText),
    },
    { requiredKeys: ["out", "set", "ids"], noNullPrototype: true },
  );
  const { route } = await findRoute(treeOf(cli), ["edit"]);
  await holdsFor(input, async (values) => {
    const { ids, ...own } = values;
    const isCleared = (name, json) => optedIn[name].negatable && (json === null || json.length === 0);
    const pieces = (name, json) =>
      isCleared(name, json)
        ? [{ cleared: true }]
        : (optedIn[name].multiple ? json : [json]).map((one) => ({ json: one }));
    const flags = new Map(Object.entries(own).map(([name, json]) => [name, pieces(name, json)]));
    const argv = toArgv(route, { flags, args: new Map([["ids", ids.map((text) => ({ text }))]]), rest: [] });
    expect(JSON.stringify((await call(cli, ["edit", ...argv])).result)).toBe(JSON.stringify(values));
  });
});

test("any line that parses is written back as one that means the same", { timeout: propertyTimeout }, async () => {
  const words = "-c --no-color --by=1 --label a,b -o --open --open= --set a=b --rules-file - -- -5 true --help=x wrap";
  const tree = treeOf(cli);
  const read = async (argv) => {
    const routing = await findRoute(tree, argv);
    return { route: routing.route, ...parse(argv, routing) };
  };
  const line = fc.array(fc.oneof({ arbitrary: fc.constantFrom(...words.split(" ")), weight: 5 }, anyText), {
    maxLength: 6,
  });
  await holdsFor(fc.tuple(fc.constantFrom("edit", "wrap"), line), async ([name, argv]) => {
    const { route, given, problem } = await read([name, ...argv]);
    fc.pre(!problem);
    expect(await read([name, ...toArgv(route, given)])).toEqual({ route, given });
  });
});
