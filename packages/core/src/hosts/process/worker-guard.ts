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

/** The name of the channel on which workers send what they print, and the key of the switch that makes them. */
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

/** Puts the descriptor guard into the worker that is being made. It stays off until `divertWorkers` is called. */
export function guardNewWorker(): void {
  const threads = process.getBuiltinModule("node:worker_threads");
  if (!isTestedNode() || !threads.isMainThread) return;
  if (!workers.channel) {
    workers.isOn = new Int32Array(new SharedArrayBuffer(4)).fill(workers.take ? 1 : 0);
    threads.setEnvironmentData(CHANNEL, workers.isOn);
    workers.channel = new threads.BroadcastChannel(CHANNEL);
    workers.channel.onmessage = (event) => passOn((event as { data: Parameters<Take> }).data);
    workers.channel.unref();
  }
  prependToNextWorker(`(${insideWorker})(${JSON.stringify(CHANNEL)}, ${nativeBinding}, ${guardDescriptors});`);
}

/** Runs in a worker, from a copy of its source. */
function insideWorker(name: string, binding: typeof nativeBinding, guard: typeof guardDescriptors): void {
  const threads = process.getBuiltinModule("node:worker_threads");
  const isOn = threads.getEnvironmentData(name) as Int32Array;
  function send(descriptor: number, bytes: Uint8Array): void {
    // An open channel would be sent all that the other workers print.
    const channel = new threads.BroadcastChannel(name);
    channel.postMessage([descriptor, new Uint8Array(bytes)]);
    channel.close();
  }
  guard(binding("fs"), () => Atomics.load(isOn, 0) === 1, send);
}

/**
 * A worker's options are out of reach when a library has taken the class before any guard could wrap it. So this
 * changes the message that tells the worker what to run, which Node sends before the constructor returns.
 */
function prependToNextWorker(prelude: string): void {
  const { prototype } = process.getBuiltinModule("node:worker_threads").MessagePort;
  const { postMessage } = prototype;
  const restore = () => {
    prototype.postMessage = postMessage;
  };
  prototype.postMessage = function (message: LoadScript, ...rest) {
    if (message?.type !== "loadScript") return postMessage.call(this, message, ...rest);
    restore();
    return postMessage.call(this, { ...message, ...withPrelude(message, prelude) }, ...rest);
  };
  // The constructor may throw before it sends anything.
  queueMicrotask(restore);
}

function withPrelude({ filename, doEval }: LoadScript, prelude: string): Partial<LoadScript> {
  const quoted = JSON.stringify(filename);
  switch (doEval) {
    case false:
      // This is how Node starts a file.
      return {
        doEval: "module",
        filename: `${prelude} process.argv.splice(1, 0, ${quoted}); process.getBuiltinModule("node:module").runMain(${quoted});`,
      };
    case "data-url":
      return { doEval: "module", filename: `${prelude} await import(${quoted});` };
    case "classic":
    case "module": {
      const [head] = /^(#!.*\n)?(\s*(["'])use strict\3;?)?/.exec(filename) as string[];
      return { filename: `${head};${prelude}${filename.slice(head?.length)}` };
    }
    default:
      return {};
  }
}
