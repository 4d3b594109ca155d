import { isDeepStrictEqual } from "node:util";
import type { Execution } from "../../target/execution.js";
import { exits, jsonOf } from "../checks.js";
import { type Claim, demand, type Probe, type Rule, skip } from "../rule.js";
import { envelopeIn, envelopeOf, usageEnvelopeOf } from "./reading.js";

const JSONL: Claim = ["the output mode jsonl", ({ output_modes }) => output_modes.includes("jsonl")];

/** The exit code that a shell gives to a program that SIGPIPE ended. */
const EXIT_ON_SIGPIPE = 141;

const isItem = (line: unknown): line is { item: unknown } =>
  typeof line === "object" && line !== null && isDeepStrictEqual(Object.keys(line), ["item"]);

/** Runs the stream to its end, which for an endless one is a signal. */
function streamed({ run, withFlags, entry }: Probe): Promise<Execution> {
  if (entry?.endless && process.platform === "win32") skip("Windows has no signal to end an endless stream with.");
  return run(withFlags("--jsonl"), { disturbance: entry?.endless ? "interrupt" : undefined });
}

/** The items of a stream, and its last line if that is no item. */
function linesOf({ stdout }: Execution): { items: unknown[]; last?: string } {
  const texts = stdout === "" ? [] : stdout.replace(/\r?\n$/, "").split(/\r?\n/);
  const lines = texts.map((text, index) => jsonOf(text, `Line ${index + 1}`));
  const last = isItem(lines.at(-1)) ? undefined : texts.at(-1);
  const body = last === undefined ? lines : lines.slice(0, -1);
  demand(body.every(isItem), 'Each line before the last should be {"item": ...} and no more.');
  return { items: body.map(({ item }) => item), last };
}

/** The items and the envelope of a stream that ends by itself. */
async function finished(probe: Probe) {
  if (probe.entry?.endless) skip("The stream is endless.");
  const { items, last } = linesOf(exits(await streamed(probe), 0));
  demand(last !== undefined, "The last line should be the envelope.");
  return { items, envelope: envelopeIn(last, true) };
}

function needsEndless({ entry }: Probe): void {
  if (!entry?.endless) skip("The tool does not say that the stream is endless.");
}

const rules: readonly Omit<Rule, "command">[] = [
  {
    id: "stream.lines",
    claim: JSONL,
    passes: "Under --jsonl each line is an item, and the last is the envelope.",
    fix: 'Under --jsonl, print {"item": ...} on a line for each item, and then the envelope.',
    check: async (probe) => (probe.entry?.endless ? linesOf(await streamed(probe)) : finished(probe)),
  },
  {
    id: "stream.count",
    passes: "The envelope's result counts the items.",
    fix: 'End the stream with the result {"count": N}, where N is the number of item lines.',
    async check(probe) {
      const { items, envelope } = await finished(probe);
      const expected = { count: items.length };
      demand(isDeepStrictEqual(envelope.result, expected), `The result should be ${JSON.stringify(expected)}.`);
    },
  },
  {
    id: "stream.collected",
    passes: "--json collects the same items into one envelope.",
    fix: "Under --json, print one envelope whose result is the list of items.",
    async check(probe) {
      const { items } = await finished(probe);
      const { result } = envelopeOf(await probe.run(probe.withFlags("--json")), 0);
      demand(isDeepStrictEqual(result, items), "The result differs from the items of --jsonl.");
    },
  },
  {
    id: "stream.endless-json",
    passes: "An endless stream refuses --json, and points to --jsonl.",
    fix: 'Refuse --json with the code "usage", exit code 2, and a hint that names --jsonl.',
    async check(probe) {
      needsEndless(probe);
      const { error } = usageEnvelopeOf(await probe.run(probe.withFlags("--json")));
      demand(String(error?.hint).includes("--jsonl"), "The hint should name --jsonl.");
    },
  },
  {
    id: "stream.interrupted",
    passes: "On a signal, an endless stream ends in an envelope that says so.",
    fix: 'On SIGINT, end the stream with a failure envelope whose code is "interrupted", and do not exit 0.',
    async check(probe) {
      needsEndless(probe);
      const execution = await streamed(probe);
      if (!execution.interrupted) {
        exits(execution, 0);
        skip("The stream ended before the signal.");
      }
      const { last } = linesOf(execution);
      demand(last !== undefined, "The last line should be the envelope.");
      demand(envelopeIn(last, false).error?.code === "interrupted", 'The error code should be "interrupted".');
      demand(execution.exitCode !== 0, "It should not exit 0.");
    },
  },
  {
    id: "stream.reader-leaves",
    passes: "When its reader leaves, the run ends quietly.",
    fix: "When a write to stdout fails with EPIPE, stop, print no error, and exit 0.",
    async check(probe) {
      // Only a write can find that the reader has left.
      if (probe.entry?.endless && !(await streamed(probe)).stdout.includes('"item"')) skip("The stream gave no item.");
      const { exitCode, signal, stderr } = await probe.run(probe.withFlags("--jsonl"), { disturbance: "leave" });
      demand(exitCode === 0 || exitCode === EXIT_ON_SIGPIPE || signal === "SIGPIPE", "It should exit 0.");
      demand(!/^error\b|EPIPE|broken ?pipe|"ok": ?false/im.test(stderr), "It printed an error.");
    },
  },
];

/** Items that are printed as they come. */
export const streamRules: readonly Rule[] = rules.map((rule) => ({
  ...rule,
  command: "stream",
  required: true,
  suitsEndless: true,
}));
