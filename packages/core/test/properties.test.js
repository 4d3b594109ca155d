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
  const word = fc.constantFrom(...words.split(" "));
  const token = fc.oneof(
    { arbitrary: word, weight: 4 },
    anyText,
    fc.tuple(word, anyText).map((pair) => pair.join("=")),
  );
  await holdsFor(fc.array(token, { maxLength: 8 }), async (argv) => {
    const { stdout, exitCode } = await run(cli, ["--json", ...argv]);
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
