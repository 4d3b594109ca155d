// Some programs pick out a few flags with a parser that has no help and no action, and only then define the real one.
// Others have no further parser, and act next. So the probe goes past such a parse only where Node denies all effects.
import { Socket as UdpSocket } from "node:dgram";
import { Server, Socket } from "node:net";
import type { Description } from "@rungrad/manifest";
import { end, note, request } from "./report.js";

const flagsOf = ({ globalFlags, commands }: Description) => [...globalFlags, ...commands.flatMap(({ flags }) => flags)];

export function lacksHelp(description: Description): boolean {
  return !flagsOf(description).some(({ name, short }) => name === "--help" || [name, short].includes("-h"));
}

const UNFINISHED = {
  problem: "parses with no help and no commands, and may define more only after it has begun to act.",
};

/** Returns only if the program may go on. What it has defined so far holds if it ends with no other parser. */
export function goPast(description: Description): void {
  if (!request.isConfined) end({ needsConfinement: true });
  const isDocumented = flagsOf(description).some((flag) => flag.description && flag.name !== "--version");
  note(isDocumented ? { description } : UNFINISHED);
  const stop = () => end(UNFINISHED);
  process.on(
    "uncaughtExceptionMonitor",
    (error: NodeJS.ErrnoException) => error?.code === "ERR_ACCESS_DENIED" && stop(),
  );
  // Node's permissions cover files, children, workers and add-ons, and the network only from version 25 on.
  Socket.prototype.connect = stop;
  Server.prototype.listen = stop;
  UdpSocket.prototype.bind = stop;
  process.kill = stop;
}
