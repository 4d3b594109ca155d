import { currentSupervisor } from "../../supervisor.js";
import { after, wrap } from "../wrapping.js";
import { Deno } from "./api.js";

/** Node's names for those of Deno's resources that can keep its event loop alive. */
const RESOURCES: [pattern: RegExp, name: string][] = [
  [/^http$|Listener/, "Server"],
  [/Stream$|Socket|Datagram/, "Socket"],
  [/^child$/, "Process"],
  [/^fsEvents$/, "FSEvent"],
  [/^messagePort$|BroadcastChannel/, "MessagePort"],
];

/** Those that have not been terminated. Deno does not tell when one closes itself. */
const webWorkers = new Set<object>();

export function noteWebWorker(worker: object): void {
  webWorkers.add(worker);
  after(worker, "terminate", () => webWorkers.delete(worker));
}

/** Returns what lists the things that keep the event loop alive. Deno's own list has only those of some `node:` modules. */
export function watchResources(): () => string[] {
  let stdinReads = 0;
  wrap<unknown[], Promise<unknown>>(Deno.stdin, "read", (call, args) => {
    stdinReads++;
    return call(...args).finally(() => stdinReads--);
  });
  function isReadingStdin(): boolean {
    const { stdin } = process;
    const isListening = stdin.readableFlowing === true || stdin.listenerCount("readable") > 0;
    return stdinReads > 0 || (isListening && !stdin.readableEnded) || Deno.stdin.readable.locked;
  }
  return () => [
    ...process.getActiveResourcesInfo(),
    ...openResources().flatMap((resource) => RESOURCES.find(([pattern]) => pattern.test(resource))?.[1] ?? []),
    ...(isReadingStdin() ? ["Pipe"] : []),
    ...(hasIdleWorker() ? ["Worker"] : []),
  ];
}

/** A worker is work, and is waited for, unless the command has failed. */
function hasIdleWorker(): boolean {
  return currentSupervisor().run.thrown !== undefined && webWorkers.size > 0;
}

/** The kinds of what Deno has open, such as `tcpListener`. It has no public list, so this one may be empty. */
function openResources(): string[] {
  const internals = Reflect.get(Deno, Deno.internal) as { core?: { resources?(): Record<number, string> } } | undefined;
  return Object.values(internals?.core?.resources?.() ?? {});
}
