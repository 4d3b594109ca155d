import { CliError, UsageError } from "@rungrad/envelope";
import { toRawResult } from "@rungrad/envelope/raw-result";
import { fullName } from "../model/route.js";
import { cleanUp } from "../pipeline/clean-up.js";
import { type RoutedRun, watchRedaction } from "../pipeline/run.js";
import { selectorsOf } from "./presenters.js";
import { showResult } from "./result.js";
import { isSource, pump, type Stream } from "./stream.js";

type Chunk = string | Uint8Array;

/** As Base64 this is still within the longest string that Node can hold. */
const MAX_COLLECTED_MEBIBYTES = 256;

/** As text, a raw command's output goes straight to stdout. In any other format it becomes the result. */
export function rawStream(run: RoutedRun): Stream {
  if (run.format !== "text") return collecting(run);
  if (selectorsOf(run).length === 0) return passing(run);
  const message = `"${fullName(run.route)}" prints raw output, from which nothing can be selected.`;
  throw new UsageError(message, "Leave the selection out, or add --json.");
}

function passing(run: RoutedRun): Stream {
  const { host } = run;
  const refuseBinary = host.terminal?.("stdout") ? binaryCheck() : undefined;
  return {
    async write(produce) {
      host.lendStdout?.();
      await pumpChunks(run, await produce(), (chunk) => {
        refuseBinary?.(chunk);
        return host.write(chunk);
      });
    },
    finish: async () => ({ result: null, text: "" }),
  };
}

function collecting(run: RoutedRun): Stream {
  const { host } = run;
  const chunks: Buffer[] = [];
  let size = 0;
  const isTooLarge = () => size > MAX_COLLECTED_MEBIBYTES * 2 ** 20;
  function collect(chunk: Chunk): void {
    size += Buffer.byteLength(chunk);
    // A copy, since the source may use its buffer again.
    if (!isTooLarge()) chunks.push(Buffer.from(chunk));
  }
  function refuseIfTooLarge(): undefined {
    if (!isTooLarge()) return;
    const message = `The output is larger than ${MAX_COLLECTED_MEBIBYTES} MiB, which is too much for an envelope.`;
    throw new CliError(message, { code: "too_large", hint: "Run the command without --json." });
  }
  const result = { toJSON: () => toRawResult(Buffer.concat(chunks), (bytes) => withoutSecrets(run, bytes)) };

  return {
    async write(produce) {
      run.result = result;
      host.lendStdout?.(collect);
      await pumpChunks(run, await produce(), (chunk) => {
        collect(chunk);
        return refuseIfTooLarge();
      });
    },
    async finish() {
      // A child that was not awaited may still be printing, and the clean-up may be what stops it.
      await cleanUp(run);
      await host.workDone?.();
      refuseIfTooLarge();
      return showResult(run, result);
    },
  };
}

/** Base64 would hide a secret from the redactor, and not from a reader. */
function withoutSecrets(run: RoutedRun, bytes: Buffer): Buffer {
  const { redactor } = run.host;
  const warnIfRedacted = watchRedaction(run);
  const clean = redactor.isEmpty() ? bytes : Buffer.from(redactor.redactLong(bytes.toString("latin1")), "latin1");
  warnIfRedacted();
  return clean;
}

async function pumpChunks(run: RoutedRun, returned: unknown, take: (chunk: Chunk) => Promise<void> | undefined) {
  if (returned === undefined || returned === null) return;
  const source = isSource(returned) && !isChunk(returned) ? returned : [returned];
  await pump(source, run, (chunk) => {
    if (isChunk(chunk)) return take(chunk);
    throw new TypeError('A command with output: "raw" must give a string, bytes, an iterable of those, or nothing.');
  });
}

function isChunk(value: unknown): value is Chunk {
  return typeof value === "string" || value instanceof Uint8Array;
}

/** Bytes that are not text can garble a terminal. A character may be split between two chunks. */
function binaryCheck(): (chunk: Chunk) => void {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  return (chunk) => {
    try {
      if (typeof chunk === "string" || !decoder.decode(chunk, { stream: true }).includes("\0")) return;
    } catch {
      // It is not UTF-8.
    }
    const hint = "Redirect it to a file or a pipe, as in: > FILE";
    throw new CliError("The output is binary, and stdout is a terminal.", { code: "binary_output", hint });
  };
}
