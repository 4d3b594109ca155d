// The ways to print, to start a child and to leave work behind that only Bun or Deno has, and those that all three have.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { serve } from "../../../test/support/loopback.js";
import { hasTerminal, launch, runInTerminal, runtime, start } from "../../../test/support/process.js";
import { TOKEN, tool, withoutWaiting } from "./process-support.js";

const env = { TOKEN };
const IDLE = "setInterval(() => {}, 50);";
const HEAD = `${runtime === "bun" ? 'import { $, spawn, spawnSync, stdout, write } from "bun";' : ""}
  const { log: earlyLog } = console;
  const text = "noise " + process.env.TOKEN;
  const line = text + "\\n";
  const bytes = new TextEncoder().encode(line);
  const script = (source) => "data:text/javascript," + encodeURIComponent(source);`;

/** The cases of every runtime, and those of the one under test. */
const casesOf = (table) => [...(table.all ?? []), ...(table[runtime] ?? [])];
const handler = (body, fields = "") => tool(`${fields} async run({ log }) { ${body}; }`, { head: HEAD });

const webWorker = (body) => `new Worker(script(${JSON.stringify(body)}), { type: "module" })`;
const IN_WORKER = 'console.log("noise " + process.env.TOKEN)';

const PRINTS = {
  all: ["console.log(text)", "console.info(text)", "console.debug(text)", "console.group(text)"],
  bun: [
    "console.write(text, '\\n')",
    "await Bun.write(Bun.stdout, line)",
    "await write(stdout, new Response(line))",
    "await Bun.write(1, new Blob([line]))",
    "await Bun.stdout.write(bytes)",
    "const sink = Bun.stdout.writer(); sink.write(line); await sink.end()",
    webWorker(IN_WORKER),
  ],
  deno: [
    "Deno.stdout.writeSync(bytes)",
    "await Deno.stdout.write(bytes)",
    "await new Blob([line]).stream().pipeTo(Deno.stdout.writable)",
    webWorker(`${IN_WORKER}; close()`),
  ],
};

const CHILDREN = {
  bun: [
    'await Bun.spawn(["echo", text], { stdout: "inherit" }).exited',
    'await spawn({ cmd: ["echo", text], stdio: [0, Bun.stdout, 2] }).exited',
    'spawnSync(["echo", text], { stdout: "inherit" })',
    "await $`printenv TOKEN | sed 's/^/noise /'`",
    "await $(Object.assign(['echo ', ''], { raw: ['echo ', ''] }), text)",
  ],
  deno: [
    'await new Deno.Command("echo", { args: [text] }).spawn().status',
    'await new Deno.Command("echo", { args: [text], stdout: "inherit" }).output()',
    'new Deno.Command("echo", { args: [text], stdout: "inherit" }).outputSync()',
    'await Deno.spawn("echo", [text]).status',
  ],
};

const TO_STDERR = {
  all: ["console.error(text)", "console.warn(text)", "earlyLog(text)"],
  bun: [
    "await Bun.write(Bun.stderr, line)",
    "const sink = Bun.file(2).writer(); sink.write(line); await sink.flush()",
    'await Bun.spawn(["sh", "-c", "echo noise $TOKEN >&2"]).exited',
  ],
  deno: ["Deno.stderr.writeSync(bytes)"],
};

describe.concurrent.skipIf(process.platform === "win32")("what is printed", () => {
  test.each([PRINTS, CHILDREN, TO_STDERR].flatMap(casesOf))("by %s goes to stderr, redacted", async (body) => {
    const { stdout, stderr } = await handler(body).json({ env });
    expect([stdout, withoutWaiting(stderr)]).toEqual([
      '{"ok":true,"command":"go","result":null}\n',
      "noise [redacted]\n",
    ]);
  });

  test.each([PRINTS, CHILDREN].flatMap(casesOf))("by %s is a raw command's output", async (body) => {
    const raw = handler(body, 'output: "raw",');
    const [text, json] = await Promise.all([raw.run([], { env }), raw.json({ env })]);
    expect([text.stdout, json.result.data]).toEqual([`noise ${TOKEN}\n`, "noise [redacted]\n"]);
  });

  test.skipIf(!hasTerminal).each(casesOf(PRINTS))("by %s is redacted on a terminal too", async (body) => {
    const { screen } = await runInTerminal([handler(body).main, "go"], { env });
    expect(withoutWaiting(screen)).toBe("noise [redacted]\n");
  });

  test.each([
    "console.dir({ text })",
    "console.table([{ text }])",
    "console.trace(text)",
    "console.assert(false, text)",
    "console.count(text)",
    "console.time(text); console.timeEnd(text)",
  ])("by %s goes to stderr, redacted", async (body) => {
    const { stdout, stderr } = await handler(body).json({ env });
    expect([stdout.split("\n").length, stderr]).toEqual([2, expect.stringContaining("noise [redacted]")]);
  });

  test("keeps its order, whichever way it takes", async () => {
    const { stderr } = await handler('console.log(1); earlyLog(2); log("3"); earlyLog(4)').json({ env });
    expect(stderr).toBe("1\n2\n3\n4\n");
  });

  test("is held back if the contract says so", async () => {
    const head = `import { spec1Contract } from "@rungrad/envelope"; ${HEAD}`;
    const t = tool('run() { earlyLog("noise"); throw new CliError("No."); }', { head, cli: "contract: spec1Contract" });
    expect(JSON.parse((await t.run(["--json"])).stderr).error).toBe("No.");
  });

  test("still passes through a console.log of the tool's own", async () => {
    const head = 'const { log } = console; console.log = (text) => log("own", text);';
    expect((await tool('run: () => console.log("noise")', { head }).json()).stderr).toBe("own noise\n");
  });
});

test.concurrent.each(
  casesOf({
    bun: ["$`echo a`.text()", "new Response(spawn(['echo', 'a']).stdout).text()"],
    deno: ["Deno.spawnAndWait('echo', ['a']).then(({ stdout }) => Buffer.from(stdout).toString())"],
  }).concat("String(children.execSync('echo a'))"),
)("what %s collects is the handler's own", async (source) => {
  expect(await handler(`return ${source}`).json({ env })).toMatchObject({ result: "a\n", stderr: "" });
});

describe.concurrent.skipIf(process.platform === "win32")("what was not awaited", () => {
  const SLOW = "sleep 1.6; echo ok > out";
  const SLOW_WORKER = 'setTimeout(() => process.getBuiltinModule("fs").writeFileSync("out", "ok\\n"), 1600)';
  // Reading from a named pipe takes as long as its writer does.
  const slowPipe = `children.execSync("mkfifo pipe; (sleep 1.6; echo ok > pipe) >/dev/null 2>&1 &");
    const keep = (data) => fs.writeFileSync("out", data);`;

  test.each(
    casesOf({
      all: [
        `${slowPipe} fs.promises.readFile("pipe").then(keep)`,
        `${slowPipe} fs.readFile("pipe", (_, data) => keep(data))`,
        `children.execSync("mkfifo pipe; (sleep 1.6; cat pipe > got) >/dev/null 2>&1 &");
          fs.promises.writeFile("pipe", "a").then(() => fs.writeFileSync("out", "ok\\n"))`,
      ],
      bun: [
        `spawn(["sh", "-c", "${SLOW}"])`,
        `$\`sh -c "${SLOW}"\`.then(() => {})`,
        webWorker(SLOW_WORKER),
        `${slowPipe} Bun.file("pipe").text().then(keep)`,
      ],
      deno: [
        `Deno.spawn("sh", ["-c", "${SLOW}"])`,
        `${slowPipe} Deno.readFile("pipe").then(keep)`,
        `${slowPipe} Deno.open("pipe").then(({ readable }) => readable.pipeTo(Deno.createSync("out").writable))`,
        `ReadableStream.from((async function* () { await sleep(1600); yield Buffer.from("ok\\n"); })()).pipeTo(Deno.createSync("out").writable)`,
      ],
    }),
  )("finishes beside an idle timer: %s", async (work) => {
    const t = handler(`${IDLE} ${work}`);
    expect([(await t.json()).warnings[0].code, t.read("out")]).toEqual(["left_open", "ok\n"]);
  });

  test.for(
    casesOf({
      all: ['fetch(url).then(async ({ body }) => fs.writeFileSync("out", Buffer.concat(await fromStream(body))))'],
      bun: ['fetch(url).then((answer) => Bun.write("out", answer))'],
      deno: ['fetch(url).then(async ({ body }) => body.pipeTo((await Deno.create("out")).writable))'],
    }),
  )("is downloaded to its end: %s", async (work, context) => {
    const url = await serve((_, response) => (response.write("a"), setTimeout(() => response.end("b"), 1600)), context);
    const fromStream =
      "async (body) => { const all = []; for await (const chunk of body) all.push(chunk); return all; }";
    const t = handler(`const url = "${url}", fromStream = ${fromStream}; ${IDLE} ${work}`);
    expect([(await t.json()).ok, t.read("out")]).toEqual([true, "ab"]);
  });

  test("is uploaded whole", async (context) => {
    let size = 0;
    const url = await serve(
      (request, response) =>
        setTimeout(() => request.on("data", (chunk) => (size += chunk.length)).on("end", () => response.end()), 1600),
      context,
    );
    const { ok } = await handler(`${IDLE} fetch("${url}", { method: "PUT", body: Buffer.alloc(2e7) })`).json();
    expect([ok, size]).toEqual([true, 2e7]);
  });

  test.each(casesOf({ all: ['process.getBuiltinModule("timers/promises").setTimeout'], bun: ["Bun.sleep"] }))(
    "can fail a change after %s",
    async (sleep) => {
      const t = handler(`${IDLE} ${sleep}(1600).then(() => { throw new Error("late"); })`, "mutates: true,");
      expect((await t.json()).error.message).toBe("late");
    },
  );

  test.each(
    casesOf({
      all: [
        ['fs.watch(".")', "a file watcher"],
        ['new BroadcastChannel("news").onmessage = () => {}', "a worker's port"],
        ['process.getBuiltinModule("dgram").createSocket("udp4").bind(0, "127.0.0.1")', "a socket or a pipe"],
        ["process.stdin.resume()", "a socket or a pipe"],
        ['http.createServer().listen(0, "127.0.0.1")', "a server"],
      ],
      bun: [['Bun.serve({ port: 0, hostname: "127.0.0.1", fetch() {} })', "a server"]],
      deno: [
        ['Deno.serve({ port: 0, hostname: "127.0.0.1" }, () => {})', "a server"],
        ['Deno.watchFs(".")[Symbol.asyncIterator]().next()', "a file watcher"],
      ],
    }),
  )("and is only open, as after %s, is named", async (body, name) => {
    expect(await handler(body).json({ timeout: 15_000 })).toMatchObject({
      warnings: [{ code: "left_open", message: expect.stringContaining(name) }],
      stderr: "",
    });
  });

  const workers = (body) => [webWorker(body)];
  test.each(
    casesOf({ all: [`new threads.Worker(new URL(script("${IDLE}")))`], bun: workers(IDLE), deno: workers(IDLE) }),
  )("does not hold a command that has failed: %s", async (worker) => {
    const { error, warnings } = await handler(`${worker}; throw new CliError("No.")`).json({ timeout: 15_000 });
    expect([error.message, warnings[0].code]).toEqual(["No.", "left_open"]);
  });

  test.skipIf(runtime === "node")("fails the run if it is a web worker whose error nobody hears", async () => {
    const worker = webWorker('throw new Error("broken")');
    const heard = `${worker}.addEventListener("error", (event) => event.preventDefault())`;
    const runs = await Promise.all([worker, heard].map((body) => handler(body).json()));
    expect(runs.map(({ error }) => error?.code)).toEqual(["internal", undefined]);
  });
});

describe.concurrent.skipIf(process.platform === "win32" || runtime === "node")("a signal", () => {
  const script = JSON.stringify('trap "echo > stopped; exit" TERM; sleep 40 & echo ready >&2; wait');
  test.each(
    casesOf({
      bun: [`spawn(["sh", "-c", ${script}]).exited`, `$\`sh -c \${${script}}\``],
      deno: [`Deno.spawn("sh", ["-c", ${script}]).status`],
    }),
  )("reaches the child of %s", async (child) => {
    const t = handler(`await ${child}`);
    expect([(await t.interrupt([])).signal, existsSync(join(t.cwd, "stopped"))]).toEqual(["SIGTERM", true]);
  });
});

test.concurrent("a run ends beside a library that wraps the last step of an exit, as signal-exit does", async () => {
  const head = "const { reallyExit } = process;";
  const t = tool("run() { process.reallyExit = (code) => reallyExit.call(process, code); }", { head });
  expect(await t.json({ timeout: 15_000 })).toMatchObject({ ok: true, code: 0 });
});

describe.concurrent.runIf(runtime === "bun")("on Bun without the C library, as on Windows", () => {
  const head = `${HEAD} Bun.FFI.dlopen = undefined;`;
  test.each([...casesOf(PRINTS).filter((body) => !body.includes("Worker")), ...CHILDREN.bun])(
    "what %s prints goes to stderr, redacted",
    async (body) => {
      const { stdout, stderr } = await tool(`async run() { ${body}; }`, { head }).json({ env });
      expect([stdout.split("\n").length, stderr]).toEqual([2, "noise [redacted]\n"]);
    },
  );

  test("many items arrive whole", async () => {
    const t = tool('output: "items", *run() { for (let n = 0; n < 1e4; n++) yield n; }', { head });
    const lines = (await t.run(["--jsonl"])).stdout.split("\n");
    expect(lines.findIndex((line, n) => line !== `{"item":${n}}`)).toBe(1e4);
  });
});

describe.concurrent.runIf(runtime === "deno")("on Deno", () => {
  test.each([
    ["Deno.exit(0)", "The command called process.exit(0)."],
    ["Deno.exitCode = 3", "The command set process.exitCode to 3."],
    ['reportError(new Error("stray"))', "stray"],
  ])("%s is one internal failure", async (body, message) => {
    expect(await handler(body).json()).toMatchObject({ code: 1, error: { code: "internal", message } });
  });

  test("a listener of Deno's own does not keep a signal from ending the process", async () => {
    const t = handler('Deno.addSignalListener("SIGTERM", () => {}); log("ready"); await sleep(40_000)');
    expect(await t.interrupt(["--json"])).toMatchObject({ signal: "SIGTERM", error: { code: "interrupted" } });
  });

  test("a tool needs no more than --allow-env", async () => {
    const { cwd } = handler(`console.log(text); Deno.stdout.writeSync(bytes); fs.writeSync(1, line); ${IDLE}`);
    const args = ["run", "--quiet", "--no-prompt", "--allow-env", "t.js", "go", "--json"];

    const { code, stderr } = await start("deno", args, { cwd, env: launch([], env).env }).done;
    expect([code, stderr]).toEqual([0, "noise [redacted]\n".repeat(3)]);
  });
});

describe.concurrent.skipIf(process.platform === "win32")(
  "what the rest of the file prints, just after runMain,",
  () => {
    const STREAMS = ["process.stdout.write(line)", "process.stderr.write(bytes)", "fs.writeSync(1, line)"];
    const clean = ['{"ok":true,"command":"go","result":null}\n', "noise [redacted]\n"];
    async function printed(body, core) {
      const head = `${HEAD} let finish; const finished = new Promise((resolve) => (finish = resolve));`;
      const { stdout, stderr } = await tool("run: () => finished", { head, tail: `${body}; finish();`, core }).json({
        env,
      });
      return [stdout, withoutWaiting(stderr)];
    }

    test.each([...[PRINTS, CHILDREN, TO_STDERR].flatMap(casesOf), ...STREAMS])(
      "by %s goes to stderr, redacted",
      async (body) => expect(await printed(body)).toEqual(clean),
    );

    test.each([...PRINTS.all, "console.error(text)", ...STREAMS])(
      "by %s does so with core's entry for Node too, which a bundle has",
      async (body) => expect(await printed(body, new URL("../dist/index.js", import.meta.url).href)).toEqual(clean),
    );

    test("is no part of a raw command's output", async () => {
      const { run } = tool('output: "raw", run: () => console.log("result")', { tail: 'console.log("noise");' });
      expect(await run()).toMatchObject({ stdout: "result\n", stderr: "noise\n" });
    });
  },
);
