import type { BroadcastChannel, MessagePort } from "node:worker_threads";
import { guardDescriptors } from "./descriptor-guard.js";
import { isTestedNode, nativeBinding } from "./node-internals.js";

/** The first message that Node sends to a new worker. */
interface LoadScript {
  type: string;
  filename: string;
  doEval: false | string;
}

type Take = (descriptor: 1 | 2, bytes: Uint8Array) => void;

/** The name of the channel on which workers send what they print, and the key of what they need to do so. */
const CHANNEL = "rungrad.printed";

const workers: { channel?: BroadcastChannel; isOn?: Int32Array; take?: Take } = {};

/** From now on, what workers write to the descriptors 1 and 2 goes to `take`, even from those that have started. */
export function divertWorkers(take: Take): void {
  workers.take = take;
  if (workers.isOn) Atomics.store(workers.isOn, 0, 1);
}

/** Passes on what workers have printed, for when the event loop will not turn again. */
export function catchUpWithWorkers(): void {
  if (!workers.channel) return;
  const { receiveMessageOnPort } = process.getBuiltinModule("node:worker_threads");
  const next = () => receiveMessageOnPort(workers.channel as unknown as MessagePort);
  for (let received = next(); received; received = next()) passOn(received.message);
}

function passOn([descriptor, bytes]: Parameters<Take>): void {
  workers.take?.(descriptor, bytes);
}

/** Puts the descriptor guard into every worker that is made from now on. It is off until `divertWorkers` is called. */
export function guardWorkers(): void {
  const threads = process.getBuiltinModule("node:worker_threads");
  if (workers.channel || !isTestedNode() || !threads.isMainThread) return;
  workers.isOn = new Int32Array(new SharedArrayBuffer(4)).fill(workers.take ? 1 : 0);
  workers.channel = new threads.BroadcastChannel(CHANNEL);
  workers.channel.onmessage = (event) => passOn((event as { data: Parameters<Take> }).data);
  workers.channel.unref();
  const prelude = `(${insideWorker})("${CHANNEL}", ${nativeBinding}, ${guardDescriptors}, ${startWorkersWith});`;
  threads.setEnvironmentData(CHANNEL, { isOn: workers.isOn, prelude });
  startWorkersWith(prelude);
}

/** Runs in a worker, from a copy of its source. */
function insideWorker(
  name: string,
  binding: typeof nativeBinding,
  guard: typeof guardDescriptors,
  startWith: typeof startWorkersWith,
): void {
  const threads = process.getBuiltinModule("node:worker_threads");
  const { isOn, prelude } = threads.getEnvironmentData(name) as { isOn: Int32Array; prelude: string };
  function send(descriptor: number, bytes: Uint8Array): void {
    // An open channel would be sent all that the other workers print.
    const channel = new threads.BroadcastChannel(name);
    channel.postMessage([descriptor, new Uint8Array(bytes)]);
    channel.close();
  }
  guard(binding("fs"), () => Atomics.load(isOn, 0) === 1, send);
  startWith(prelude);
}

/**
 * Makes new workers run some code first. Their options are out of reach when a library has taken the class before any
 * guard could wrap it, so this changes the message in which Node tells a worker what to run. It uses nothing from
 * outside itself, since workers get a copy of its source.
 */
function startWorkersWith(prelude: string): void {
  function withPrelude({ filename, doEval }: LoadScript): Partial<LoadScript> {
    const quoted = JSON.stringify(filename);
    const imported = `import ${JSON.stringify(`data:text/javascript,${encodeURIComponent(prelude)}`)};`;
    // These two lines are how Node starts a file.
    const startFile = `process.argv.splice(1, 0, ${quoted}); process.getBuiltinModule("module").runMain(${quoted});`;
    if (doEval === false) return { doEval: "module", filename: prelude + startFile };
    if (doEval === "data-url") return { doEval: "module", filename: `${imported} import ${quoted};` };
    if (doEval === "module") return { filename: imported + filename };
    const [head = ""] = /^(#!.*\n)?(\s*(["'])use strict\3)?/.exec(filename) ?? [];
    return doEval === "classic" ? { filename: `${head};${prelude}${filename.slice(head.length)}` } : {};
  }

  const { prototype } = process.getBuiltinModule("node:worker_threads").MessagePort;
  const { postMessage } = prototype;
  prototype.postMessage = function (...args) {
    const message: LoadScript | undefined = args[0];
    if (message?.type === "loadScript" && "doEval" in message) args[0] = { ...message, ...withPrelude(message) };
    return postMessage.apply(this, args);
  };
}
