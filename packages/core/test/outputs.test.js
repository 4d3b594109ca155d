import { CliError, UsageError } from "@rungrad/core";
import { spec1Contract } from "@rungrad/envelope";
import { describe, expect, test, vi } from "vitest";
import { call, cliOf, command, run } from "./support.js";

const TOKEN = "tok-0123456789abcdefghij";
const go = (fields, cli) => cliOf([command("go", fields)], { auth: { env: "TOKEN" }, ...cli });
const lines = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

function* twoThenFail() {
  yield* [{ n: 1 }, { n: 2 }];
  throw new CliError("Lost.", { code: "upstream", details: { page: 2 } });
}

describe("items", () => {
  const items = (source, fields, cli) => go({ output: "items", run: source, ...fields }, cli);

  test.each([
    ["an array", () => [1, 2]],
    ["a set, from an async handler", async () => new Set([1, 2])],
    [
      "a generator",
      function* () {
        yield* [1, 2];
      },
    ],
    ["a web stream", () => ReadableStream.from([1, 2])],
  ])("come from %s, in every format", async (_, source) => {
    expect((await call(items(source), ["go"])).result).toEqual([1, 2]);
    expect((await run(items(source), ["go"])).stdout).toBe("- 1\n- 2\n");
    expect(lines(await run(items(source), ["go", "--jsonl"]))).toEqual([
      { item: 1 },
      { item: 2 },
      { ok: true, command: "go", result: { count: 2 } },
    ]);
  });

  test.each([
    [{}, [], "(none)\n"],
    [{ render: (all) => all.join("+") }, [1, 2], "1+2\n"],
    [{ renderItem: (one) => (one === 2 ? "" : `#${one}`), render: String }, [1, 2, 3], "#1\n#3\n"],
    [
      { renderItem: (one) => new Promise((done) => setTimeout(done, 9 - one * 3, `#${one}`)) },
      [1, 2, 3],
      "#1\n#2\n#3\n",
    ],
    [{ renderItem: String }, ["\u001b[2J"], "\\u001b[2J\n"],
  ])("print as text: %#", async (fields, source, stdout) => {
    expect(
      (
        await run(
          items(() => source, fields),
          ["go"],
        )
      ).stdout,
    ).toBe(stdout);
  });

  test("before a failure are printed, and the last line is the failure", async () => {
    const failed = await run(items(twoThenFail), ["go", "--jsonl"]);
    expect([lines(failed).map(({ item, error }) => item ?? error.code), failed.exitCode]).toEqual([
      [{ n: 1 }, { n: 2 }, "upstream"],
      1,
    ]);
    expect(await run(items(twoThenFail), ["go"])).toEqual({
      stdout: "- n: 1\n- n: 2\n",
      stderr: "error: Lost.\n",
      exitCode: 1,
    });
  });

  test("that a failed change had collected are in its details", async () => {
    expect((await call(items(twoThenFail), ["go"])).error.details).toEqual({ page: 2 });
    expect((await call(items(twoThenFail, { mutates: true }), ["go"])).error.details).toEqual({
      page: 2,
      result: [{ n: 1 }, { n: 2 }],
    });
  });

  test("that JSON cannot hold are named, and their source is closed", async () => {
    const closed = vi.fn();
    function* source() {
      try {
        yield* [1, { mean: Number.NaN }, 3];
      } finally {
        closed();
      }
    }
    const [first, { error }] = lines(await run(items(source), ["go", "--jsonl"]));
    expect([first, error.message, closed.mock.calls.length]).toEqual([
      { item: 1 },
      expect.stringMatching(/^Item 2 .*item\.mean is NaN/),
      1,
    ]);
  });

  test.each([
    [["--jsonl"], {}],
    [["--json"], {}],
    [[], {}],
    [[], { renderItem: (one) => one.key.slice(0, 12) }],
  ])("are redacted under %j, with one warning", async (flags, fields) => {
    const { stdout, stderr } = await run(
      items(() => [{ key: TOKEN }, { key: TOKEN }], fields),
      ["go", ...flags],
      { env: { TOKEN } },
    );
    expect(stdout).not.toContain("tok-");
    expect((stdout + stderr).match(/held a secret/g)).toHaveLength(1);
  });

  test.each([
    [items(() => "text"), [], "internal"],
    [items(() => []), ["--jsonl"], "usage"],
    [items(() => [], { endless: true }), [], "usage"],
  ])("are refused where they make no sense: %#", async (cli, flags, code) => {
    expect((await call(cli, ["go", ...flags])).error.code).toBe(code);
  });

  test("--jsonl on any other command is refused in an envelope, unless it is that command's own flag", async () => {
    expect(lines(await run(go({}), ["go", "--jsonl"]))[0].error.hint).toContain("does not offer --jsonl");
    expect((await run(go({ flags: { jsonl: { type: "boolean" } } }), ["go", "--jsonl"])).stdout).toBe("go\n");
  });

  test("of a change wait for its gates, and a dry run is one envelope", async () => {
    const apply = vi.fn(() => [1]);
    const cli = items(undefined, { destructive: true, plan: () => "all", apply });
    expect(lines(await run(cli, ["go", "--jsonl"]))[0].error.code).toBe("confirmation_required");
    expect(lines(await run(cli, ["go", "--jsonl", "--dry-run"]))).toMatchObject([
      { result: { dryRun: true, plan: "all" } },
    ]);
    expect(apply).not.toHaveBeenCalled();
  });

  test("are bare lines under rungrad-spec/1, whose failure is on stderr", async () => {
    const options = { contract: spec1Contract };
    expect(
      (
        await run(
          items(() => [1, {}], {}, options),
          ["go", "--jsonl"],
        )
      ).stdout,
    ).toBe("1\n{}\n");
    const { stdout, stderr, exitCode } = await run(items(twoThenFail, {}, options), ["go", "--jsonl"]);
    expect([stdout, JSON.parse(stderr).exit_code, exitCode]).toEqual(['{"n":1}\n{"n":2}\n', 2, 2]);
  });
});

describe("raw output", () => {
  const raw = (source) => go({ output: "raw", run: source });

  test.each([
    [() => "a\r\n\u001b[2J", "a\r\n\u001b[2J", "utf8"],
    [() => ["é", Uint8Array.of(0xc3), Uint8Array.of(0xa9)], "éé", "utf8"],
    [() => Uint8Array.of(255, 0), Buffer.of(255, 0), "base64"],
    [() => {}, "", "utf8"],
  ])("is exact as text, and encoded under --json: %#", async (source, expected, encoding) => {
    expect((await run(raw(source), ["go"])).bytes).toEqual(Buffer.from(expected));
    expect((await call(raw(source), ["go"])).result).toEqual({
      encoding,
      data: Buffer.from(expected).toString(encoding),
    });
  });

  test("does not hide a secret in Base64", async () => {
    const { result, warnings } = await call(
      raw(() => [Uint8Array.of(255), TOKEN]),
      ["go"],
      { env: { TOKEN } },
    );
    expect([Buffer.from(result.data, "base64").toString("latin1"), warnings[0].code]).toEqual([
      "\xff[redacted]",
      "redacted",
    ]);
  });

  test("must be text or bytes", async () => {
    expect(
      (
        await call(
          raw(() => ({ a: 1 })),
          ["go"],
        )
      ).error.message,
    ).toContain("must give a string, bytes");
  });
});

describe("exit codes", () => {
  const lint = (code, cli) =>
    go({ exitCodes: { 3: "Problems were found" }, run: ({ setExitCode }) => (setExitCode(code), ["a.md"]) }, cli);

  test("leave the output as it is, and make the envelope a failure", async () => {
    expect(await run(lint(3), ["go"])).toEqual({ stdout: "- a.md\n", stderr: "", exitCode: 3 });
    expect(await call(lint(3), ["go"])).toMatchObject({
      exitCode: 3,
      error: { code: "failed", message: "Problems were found", details: { exitCode: 3, result: ["a.md"] } },
    });
    expect(JSON.parse((await run(lint(3, { contract: spec1Contract }), ["go", "--json"])).stderr).exit_code).toBe(3);
  });

  test.each([
    [0, 0, undefined],
    [null, 1, "failed"],
    [256, 1, "internal"],
    ["1", 1, "internal"],
  ])("setExitCode(%j) exits %i", async (given, exitCode, code) => {
    const ended = await call(lint(given), ["go"]);
    expect([ended.exitCode, ended.error?.code]).toEqual([exitCode, code]);
  });

  test.each([
    [new CliError("No.", { exitCode: 7 }), 7, { code: "failed", message: "No." }],
    [new CliError("No.", { exitCode: 256 }), 1, { code: "failed", message: "No." }],
    [new UsageError("No.", "Try this."), 2, { code: "usage", message: "No.", hint: "Try this." }],
  ])("an error can choose one, but never success: %#", async (thrown, exitCode, error) => {
    expect(await call(go({ run: () => Promise.reject(thrown) }), ["go"])).toEqual({
      ok: false,
      command: "go",
      error,
      exitCode,
    });
  });

  test("are shown in help and describe", async () => {
    expect((await run(lint(3), ["go", "--help"])).stdout).toContain("Exit codes:\n  3  Problems were found");
    expect((await call(lint(3), ["help", "go"])).result.exitCodes).toEqual({ 3: "Problems were found" });
  });
});

describe("warnings", () => {
  const warning = (cli, fail) =>
    go(
      {
        run({ warn }) {
          for (const _ of [1, 2]) warn(`Old ${TOKEN}`, { code: "old" });
          if (fail) throw new CliError("No.");
        },
      },
      cli,
    );
  const options = { env: { TOKEN } };

  test("are the envelope's last key, once each and without secrets", async () => {
    expect((await run(warning(), ["go", "--json"], options)).stdout).toBe(
      '{"ok":true,"command":"go","result":null,"warnings":[{"code":"old","message":"Old [redacted]"}]}\n',
    );
  });

  test("are lines on stderr as text and under rungrad-spec/1, whose failure keeps stderr to itself", async () => {
    const spec1 = { contract: spec1Contract };
    expect((await run(warning(), ["go"], options)).stderr).toBe("warning: Old [redacted]\n");
    expect((await run(warning(spec1), ["go", "--json"], options)).stderr).toBe("warning: Old [redacted]\n");
    expect(JSON.parse((await run(warning(spec1, true), ["go", "--json"], options)).stderr).warnings).toHaveLength(1);
  });
});
