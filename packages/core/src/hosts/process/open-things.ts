// Tells, from their state, which of the things in a ledger are still at work and which are only open.
import type { ChildProcess } from "node:child_process";
import type { ClientRequest, IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import type { Writable } from "node:stream";
import { fetchSockets, type Kind, type Ledger, type Tracked, type Verdict } from "./ledger.js";

/** A thing that has not ended. */
export interface OpenThing {
  kind: Kind;
  name: string;
  thing: object;
}

interface Handle {
  hasRef?(): boolean;
  reading?: boolean;
}

type WithHandle = { _handle?: Handle | null };

/** By the name of one of Node's classes, so that looking loads none of their modules. */
const JUDGES: Record<string, (thing: never) => Verdict> = {
  ChildProcess: (child: ChildProcess & WithHandle) =>
    holdsLoop(child._handle) && child.pid !== undefined && ["child", `the child process ${child.spawnfile}`],

  Worker(worker: Record<symbol, Handle>) {
    const key = Object.getOwnPropertySymbols(worker).find(({ description }) => description === "kHandle");
    return holdsLoop(key && worker[key]) && ["worker", "a worker thread"];
  },

  // An answer that nobody reads is as done as it will ever be.
  ClientRequest: ({ destroyed, res, socket }: ClientRequest & { res?: IncomingMessage }) =>
    !destroyed && (!res || (!res.complete && isReading(socket))) && ["transfer", "an HTTP request"],

  ClientHttp2Stream: ({ closed, destroyed }: Writable) => !closed && !destroyed && ["transfer", "an HTTP request"],

  Request(request: { completed?: boolean; aborted?: boolean; upgrade?: string | null }) {
    const socket = fetchSockets.get(request);
    const isInFlight = request.completed === false && !request.aborted && !request.upgrade;
    return isInFlight && (!socket || isReading(socket)) && ["transfer", "an HTTP request"];
  },

  WriteStream(stream: Writable) {
    if (!("bytesWritten" in stream) || "isTTY" in stream || stream.destroyed || stream.writableFinished) return false;
    // A source that is piped in listens for one of these.
    const isFed = stream.listenerCount("unpipe") + stream.listenerCount("drain") > 0;
    return (isFed || stream.writableLength > 0 || stream.writableEnded) && ["transfer", "a write to a file"];
  },

  Socket(socket: Socket & WithHandle) {
    // A UDP socket goes by the same name, and asking for its handle prints a warning.
    if (!("writableLength" in socket) || !socket._handle || socket.destroyed) return false;
    if (socket.writableLength > 0) return ["transfer", "bytes that are still being sent"];
    return holdsLoop(socket._handle) && isReading(socket) && ["idle", "a socket or a pipe"];
  },

  Server: ({ _handle }: WithHandle) => holdsLoop(_handle) && ["idle", "a server"],

  Timeout: (timer: NodeJS.Timeout & { _destroyed: boolean; _repeat: unknown }) =>
    !timer._destroyed && timer.hasRef() && (timer._repeat ? ["idle", "an interval"] : ["timer", "a timer"]),
};

function holdsLoop(handle: Handle | null | undefined): boolean {
  return handle?.hasRef?.() === true;
}

function isReading(socket: object | null): boolean {
  const handle = (socket as WithHandle | null)?._handle;
  return Boolean(handle) && handle?.reading !== false;
}

export function openThings({ things }: Ledger): OpenThing[] {
  return things.flatMap((reference) => {
    const thing = reference.deref();
    const verdict = thing && judge(thing);
    return thing && verdict ? { kind: verdict[0], name: verdict[1], thing } : [];
  });
}

function judge(thing: object): Verdict {
  if ("rungradVerdict" in thing) return (thing as Tracked).rungradVerdict();
  for (let prototype = Object.getPrototypeOf(thing); prototype; prototype = Object.getPrototypeOf(prototype)) {
    const { name } = prototype.constructor;
    const verdict = Object.hasOwn(JUDGES, name) && JUDGES[name]?.(thing as never);
    if (verdict) return verdict;
  }
  return undefined;
}
