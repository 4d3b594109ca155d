import { type JqResult, loadJq } from "jq-wasm/inline";
import { contained, type Job, runJob } from "./job.js";
import { MAX_BYTES, MAX_MEGABYTES, memoryFor } from "./limits.js";

// jq-wasm is built with 256 MiB of memory, which holds about 22 MB of JSON, and it collects output without end. This
// file lifts the one limit and sets the other. It knows the inside of one build, so the dependency is pinned exactly.

/** The module's imports and exports that matter here, under the names that its build gave them. */
interface Imports {
  a: {
    /** `fd_write` */
    d(descriptor: number, vectors: number, count: number, writtenAt: number): number;
    /** `emscripten_resize_heap` */
    k(bytes: number): boolean;
    /** `strptime` */
    w(...pointers: number[]): number;
  };
}
interface Instance {
  exports: { F: { buffer: ArrayBuffer; grow(pages: number): void } };
}
declare const WebAssembly: {
  instantiate(binary: Uint8Array, imports: object): Promise<{ instance: Instance; module: object }>;
};

const PAGE_BYTES = 65_536;
/** The section that declares the memory: 256 pages at first and at most 4,096, and the same with at most 65,536. */
const MEMORY_AS_BUILT = Buffer.from("0506010180028020", "hex");
const MEMORY_RAISED = Buffer.from("050701018002808004", "hex");

let raisedBinary: Promise<Buffer> | undefined;

/** Loads a jq for large jobs. One that passes a limit fails as if jq had said so, and must be the last. */
export async function loadLargeJq(): Promise<(job: Job) => JqResult> {
  raisedBinary ??= embeddedBinary().then(raiseMemory);
  const binary = await raisedBinary;
  const allowance = { memory: 0, output: 0 };
  const jq = await loadJq({
    async instantiateWasm(imports: unknown, attach: (instance: Instance, module: object) => void) {
      const original = (imports as Imports).a;
      const replaced: Imports["a"] = {
        ...original,
        d(descriptor, vectors, count, writtenAt) {
          const status = original.d(descriptor, vectors, count, writtenAt);
          allowance.output -= new DataView(memory.buffer).getUint32(writtenAt, true);
          if (allowance.output < 0) throw new Error(`it gave more than ${MAX_MEGABYTES} MB of output`);
          return status;
        },
        k(bytes) {
          const [needed, size] = [bytes >>> 0, memory.buffer.byteLength];
          if (needed > allowance.memory) {
            throw new Error(`it needs more than ${(allowance.memory / 1e9).toFixed(1)} GB of memory`);
          }
          memory.grow(Math.ceil((Math.min(allowance.memory, Math.max(needed, size * 1.5)) - size) / PAGE_BYTES));
          // This has the runtime renew its views of the memory, which growing has emptied.
          attach(instance, module);
          return true;
        },
        // An address above 2 GiB arrives as a negative number, and only this import is given ones from the heap.
        w: (...pointers) => original.w(...pointers.map((pointer) => pointer >>> 0)),
      };
      const { instance, module } = await WebAssembly.instantiate(binary, { a: replaced });
      const memory = instance.exports.F;
      attach(instance, module);
    },
  });
  return (job) => {
    Object.assign(allowance, { memory: memoryFor(job.input), output: MAX_BYTES });
    try {
      return contained(() => runJob(jq, job));
    } catch (error) {
      return { stdout: "", stderr: reasonOf(error as Error), exitCode: 1 };
    }
  };
}

/** jq's own crashes say only "Aborted" or "out of bounds", and come of a stack or an allocation that it cannot have. */
function reasonOf({ name, message }: Error): string {
  return name === "Error" ? message : "it made a value that is too large or too deeply nested";
}

/** The library shows its binary only to `WebAssembly.instantiate`, and its separate file would not survive bundling. */
async function embeddedBinary(): Promise<Buffer> {
  const { instantiate } = WebAssembly;
  let binary = Buffer.alloc(0);
  WebAssembly.instantiate = (bytes, imports) => {
    if (bytes instanceof Uint8Array && Buffer.from(bytes).includes(MEMORY_AS_BUILT)) binary = Buffer.from(bytes);
    return instantiate(bytes, imports);
  };
  await loadJq().finally(() => Object.assign(WebAssembly, { instantiate }));
  return binary;
}

function raiseMemory(binary: Buffer): Buffer {
  const at = binary.indexOf(MEMORY_AS_BUILT);
  if (at < 0) throw new Error("jq-wasm is not the version that @rungrad/output depends on.");
  return Buffer.concat([binary.subarray(0, at), MEMORY_RAISED, binary.subarray(at + MEMORY_AS_BUILT.length)]);
}
