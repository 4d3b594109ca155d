import { ChildProcess } from "node:child_process";

/** Keeps what a program starts, such as a daemon or a check for updates, in the process group that ends with it. */
export function keepChildrenAttached(): void {
  const prototype = ChildProcess.prototype as ChildProcess & { spawn(options: object): unknown };
  const { spawn } = prototype;
  prototype.spawn = function (options) {
    return spawn.call(this, { ...options, detached: false });
  };
}
