import { spawnSync } from "node:child_process";
import { ROW } from "../job-programs.js";
import { rungradProgram } from "../programs.js";
import { interleave, mapValues } from "../race.js";
import { type Row, ratioRow } from "../report/rows.js";
import { write } from "../work-folder.js";

const ITEMS = 1_000_000;
const GIGABYTE = 2 ** 30;
const CHUNK = 2 ** 16;

const PRELUDE = `import { writeFileSync } from "node:fs";
process.on("exit", () => writeFileSync(process.env.PEAK_FILE, String(process.resourceUsage().maxRSS)));
const count = Number(process.env.COUNT);
${ROW}
function* items() { for (let id = 0; id < count; id++) yield row(id); }
async function* asyncItems() { for (let id = 0; id < count; id++) yield row(id); }
function* chunks() { const chunk = Buffer.alloc(${CHUNK}, "x"); for (let size = 0; size < count; size += chunk.length) yield chunk; }
`;

const byHand = (loop: string) => `import { once } from "node:events";
let batch = "";
${loop} {
  batch += JSON.stringify({ item }) + "\\n";
  if (batch.length < ${CHUNK}) continue;
  if (!process.stdout.write(batch)) await once(process.stdout, "drain");
  batch = "";
}
process.stdout.write(batch + JSON.stringify({ ok: true, command: "go", result: { count } }) + "\\n");`;

const PLAIN_STREAM = 'import { Readable } from "node:stream"; Readable.from(chunks()).pipe(process.stdout);';

/** A program, and how many lines or bytes it must print. */
interface Job {
  file: string;
  count: number;
  unit: "lines" | "bytes";
}

/** Runs a job into a real pipe, with a credential set so that redaction is at work. */
function measure({ file, count, unit }: Job): { elapsed: number; peak: number } {
  const PEAK_FILE = write("peak", "");
  const line = unit === "lines" ? '"$0" "$1" go --jsonl | wc -l' : '"$0" "$1" go | wc -c';
  const env = { PATH: process.env.PATH, PEAK_FILE, COUNT: String(count), TOKEN: "tok-0123456789abcdefghij" };
  const start = performance.now();
  const { stdout, stderr } = spawnSync("sh", ["-c", `${line}; cat "$PEAK_FILE"`, process.execPath, file], { env });
  const elapsed = performance.now() - start;
  const [printed, peak = Number.NaN] = String(stdout).trim().split(/\s+/).map(Number);
  if (printed !== (unit === "lines" ? count + 1 : count))
    throw new Error(`${file} printed ${printed} ${unit}: ${stderr}`);
  return { elapsed, peak: peak / 1024 };
}

function program(name: string, fields: string): string {
  const command = `defineCommand({ name: "go", summary: "Go", ${fields} })`;
  return write(`stream-${name}.mjs`, PRELUDE + rungradProgram(command, { fields: 'auth: { env: "TOKEN" },' }));
}

export async function streams(rounds: number): Promise<Row[]> {
  const lines = (file: string, count = ITEMS): Job => ({ file, count, unit: "lines" });
  const bytes = (file: string, count = GIGABYTE): Job => ({ file, count, unit: "bytes" });
  const bare = (name: string, source: string) => write(`stream-${name}-bare.mjs`, PRELUDE + source);
  const time = (jobs: Record<string, Job>) =>
    interleave(
      mapValues(jobs, (job) => () => measure(job).elapsed),
      Math.ceil(rounds / 20),
    );
  const memory = async (work: string, jobs: Record<string, Job>) => ({
    ...ratioRow(
      work,
      await interleave(
        mapValues(jobs, (job) => () => measure(job).peak),
        1,
      ),
      1.3,
      1,
    ),
    unit: "MiB",
  });

  const sync = program("sync", 'output: "items", run: items');
  const async = program("async", 'output: "items", run: asyncItems');
  const raw = program("raw", 'output: "raw", run: chunks');
  const loops = {
    sync: bare("sync", byHand("for (const item of items())")),
    async: bare("async", byHand("for await (const item of asyncItems())")),
  };
  const million = (source: string) =>
    `A million items from ${source} through \`--jsonl\`, against a loop that batches its writes`;
  return [
    ratioRow(million("a generator"), await time({ rungrad: lines(sync), bare: lines(loops.sync) }), 1.5, 1.1),
    ratioRow(million("an async generator"), await time({ rungrad: lines(async), bare: lines(loops.async) }), 1.5, 1.1),
    await memory("Peak memory at ten million items, against one million", {
      ten: lines(async, ITEMS * 10),
      one: lines(async),
    }),
    ratioRow(
      "1 GiB of raw output through a pipe, against a plain stream",
      await time({ rungrad: bytes(raw), bare: bytes(bare("raw", PLAIN_STREAM)) }),
      1.2,
      1,
    ),
    await memory("Peak memory at 10 GiB of raw output, against 1 GiB", {
      ten: bytes(raw, GIGABYTE * 10),
      one: bytes(raw),
    }),
  ];
}
