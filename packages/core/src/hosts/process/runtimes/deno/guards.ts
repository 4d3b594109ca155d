import { isTerminal } from "../../descriptors.js";
import type { Diversion } from "../../diversion.js";
import type { Process } from "../../ending.js";
import { runtime } from "../../runtime.js";
import { guardStreams } from "../../stream-guard.js";
import { currentSupervisor, reportFault } from "../../supervisor.js";
import { watchFileFunctions } from "../file-watch.js";
import { type Libc, openLibc } from "../libc.js";
import { guardAlike } from "../shared-guards.js";
import { replace, wrap } from "../wrapping.js";
import { Deno, isGranted, openResources } from "./api.js";
import { guardCommand, guardNodeChildren } from "./children.js";

/** Node's names for those of Deno's resources that can keep its event loop alive. */
const RESOURCES: [pattern: RegExp, name: string][] = [
  [/^http$|Listener/, "Server"],
  [/Stream$|Socket|Datagram/, "Socket"],
  [/^child$/, "Process"],
  [/^fsEvents$/, "FSEvent"],
  [/^messagePort$/, "MessagePort"],
];

export function guardDeno(state: Process, onSpawn: () => void): void {
  const { diversion } = state;
  guardStreams(diversion);
  guardOwnStreams(diversion);
  guardCommand(diversion, onSpawn);
  guardNodeChildren(diversion, onSpawn);
  guardExit();
  watchFileFunctions(Deno);
  watchFileFunctions(process.getBuiltinModule("node:fs"));
  guardAlike(state, libcIfAllowed());
  runtime.activeResources = activeResources;
  runtime.hasFileRequests = () => process.getActiveResourcesInfo().some((name) => name.includes("Req"));
  runtime.startServing = startServing;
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

function guardExit(): void {
  const { exit } = Deno;
  // Deno's `process.exit` ends in this one, which would call the guarded `Deno.exit` in turn.
  replace(process, "reallyExit", (code?: number) => exit(code ?? 0));
  Deno.exit = (code) => process.exit(code);
}

function activeResources(): string[] {
  const own = openResources().flatMap((resource) => RESOURCES.find(([pattern]) => pattern.test(resource))?.[1] ?? []);
  return [...process.getActiveResourcesInfo(), ...own];
}

function startServing(): void {
  wrap(Deno.stdin, "read", (call, args) => (currentSupervisor().isCall ? Promise.resolve(null) : call(...args)));
  wrap(Deno.stdin, "readSync", (call, args) => (currentSupervisor().isCall ? null : call(...args)));
  Object.defineProperty(Deno.stdin, "readable", { get: () => new Blob([]).stream(), configurable: true });

  // By the time that Deno reports an error from a timer, it has forgotten whose that was.
  for (const name of ["setTimeout", "setInterval", "setImmediate"]) {
    wrap(globalThis, name, (call, [callback, ...rest]) => {
      const supervisor = currentSupervisor();
      if (!supervisor.isCall || typeof callback !== "function") return call(callback, ...rest);
      function guarded(this: unknown, ...args: unknown[]): void {
        try {
          Reflect.apply(callback as () => void, this, args);
        } catch (thrown) {
          reportFault(supervisor, thrown);
        }
      }
      return call(guarded, ...rest);
    });
  }
}
