// Node's classes, as Bun and Deno have them. They lack the native handles from which Node's own are judged.
import type { Server, Socket } from "node:net";
import type { Worker } from "node:worker_threads";
import { recordThing } from "../supervisor.js";
import { trackHeld } from "./tracking.js";

function trackSocket(socket: Socket): void {
  const end = trackHeld(socket, () => {
    if (socket.destroyed) return false;
    return socket.writableLength > 0 ? ["transfer", "bytes that are still being sent"] : ["idle", "a socket or a pipe"];
  });
  socket.once("close", end);
}

function trackServer(server: Server): void {
  const end = trackHeld(server, () => server.listening && ["idle", "a server"]);
  server.once("close", end);
}

function trackWorker(worker: Worker): void {
  const end = trackHeld(worker, () => ["worker", "a worker thread"]);
  worker.once("exit", end);
}

/** Follows the clients, servers and workers of Node's modules, which announce themselves on diagnostics channels. */
export function watchChannels(onWorker: () => void): void {
  const { subscribe } = process.getBuiltinModule("node:diagnostics_channel");
  const on = <Message>(name: string, listener: (message: Message) => void) => subscribe(name, listener as never);
  on<{ socket: Socket }>("net.client.socket", ({ socket }) => trackSocket(socket));
  on<{ server: Server }>("tracing:net.server.listen:asyncStart", ({ server }) => trackServer(server));
  on<{ request: object }>("http.client.request.created", ({ request }) => recordThing(request));
  on<{ stream: object }>("http2.client.stream.created", ({ stream }) => recordThing(stream));
  on<{ worker: Worker }>("worker_threads", ({ worker }) => {
    onWorker();
    trackWorker(worker);
  });
}
