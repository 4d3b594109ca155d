import { isTerminal } from "../../descriptors.js";
import type { Diversion } from "../../diversion.js";
import { leave, type Process } from "../../ending.js";
import { runtime } from "../../runtime.js";
import { guardStreams } from "../../stream-guard.js";
import { type Libc, openLibc } from "../libc.js";
import { guardAlike } from "../shared-guards.js";
import { wrap } from "../wrapping.js";
import { Deno, isGranted } from "./api.js";
import { guardCommand, guardNodeChildren } from "./children.js";
import { watchFiles } from "./files.js";
import { noteWebWorker, watchResources } from "./resources.js";
import { startServing } from "./serving.js";

export function guardDeno(state: Process, onSpawn: () => void): void {
  const { diversion } = state;
  guardStreams(diversion);
  guardOwnStreams(diversion);
  guardCommand(diversion, onSpawn);
  guardNodeChildren(diversion, onSpawn);
  guardExit(state);
  dropSignalListenersAlong();
  watchFiles();
  nameDecodingErrors();
  guardAlike(state, libcIfAllowed(), noteWebWorker);
  runtime.activeResources = watchResources();
  runtime.hasFileRequests = () => process.getActiveResourcesInfo().some((name) => name.includes("Req"));
  runtime.startServing = startServing;
}

/** Messages about a file that is not UTF-8 go by the code that Node and Bun give this error. */
function nameDecodingErrors(): void {
  wrap<[unknown?]>(TextDecoder.prototype, "decode", (call, args) => {
    try {
      return call(...args);
    } catch (error) {
      const isBadData = error instanceof TypeError && ArrayBuffer.isView(args[0]);
      throw isBadData ? Object.assign(error, { code: "ERR_ENCODING_INVALID_ENCODED_DATA" }) : error;
    }
  });
}

function libcIfAllowed(): Libc | undefined {
  if (!isGranted("ffi") || !isGranted("read", "/dev/null") || !isGranted("write", "/dev/null")) return undefined;
  return openLibc((path, signatures) => {
    const symbols = signatures.map(([name, parameters]) => [name, { parameters, result: "i32" }]);
    return Deno.dlopen(path, Object.fromEntries(symbols)).symbols;
  });
}

function guardOwnStreams(diversion: Diversion): void {
  const take = diversion.inlet();
  for (const descriptor of [1, 2] as const) {
    const stream = descriptor === 1 ? Deno.stdout : Deno.stderr;
    function writeSync(bytes: Uint8Array): number {
      take(descriptor, bytes);
      return bytes.length;
    }
    const write = async (bytes: Uint8Array) => writeSync(bytes);
    Object.assign(stream, { writeSync, write, close() {}, isTerminal: () => isTerminal(descriptor) });
    let writable: WritableStream | undefined;
    const get = () => (writable ??= new WritableStream({ write: (bytes) => void writeSync(bytes) }));
    Object.defineProperty(stream, "writable", { get, configurable: true });
  }
}

function guardExit(state: Process): void {
  const { exit } = Deno;
  // `process.exit` itself ends by calling this one.
  const isLastStep = () => Reflect.get(process, "_exiting") && state.exitCode !== undefined;
  Deno.exit = (code) => (isLastStep() ? exit(leave(state)) : process.exit(code));
  runtime.exitCodeHolder = Deno;
}

/** A process ends by a signal only once nobody listens for it, so Deno's own listeners must go when the others do. */
function dropSignalListenersAlong(): void {
  const added: [signal: string, listener: () => void][] = [];
  wrap<(typeof added)[number]>(Deno, "addSignalListener", (call, args) => {
    call(...args);
    added.push(args);
  });
  wrap(process, "removeAllListeners", (call, args) => {
    const result = call(...args);
    for (const [signal, listener] of added) if (signal === args[0]) Deno.removeSignalListener(signal, listener);
    return result;
  });
}
