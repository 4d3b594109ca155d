import { createRedactor, messageOf } from "@rungrad/envelope";
import type { Call, Host } from "../run/host.js";
import { logSafely } from "../run/log.js";
import { type CliSource, createRun } from "../run/run.js";
import { divertChildren } from "./children.js";
import { terminalOf, writeWhole } from "./descriptor.js";
import { superviseProcess } from "./lifetime.js";
import { createSideChannel } from "./side-channel.js";
import { divertStreams } from "./stray-streams.js";

/**
 * Runs a CLI as this process: one reply on stdout, all else on stderr, and an exit code that agrees. Give it a loader,
 * `runMain(() => import("./cli.js"))`, to have the guards in place before the CLI's own imports run.
 */
export function runMain(source: CliSource): void {
  const redactor = createRedactor();
  let currentCall: (() => Call | undefined) | undefined;
  const channel = createSideChannel(
    () => currentCall?.()?.redactor ?? redactor,
    () => !currentCall && run.holdsLogs(),
  );

  const host: Host = {
    env: process.env,
    redactor,
    get signal() {
      return lifetime.signal();
    },
    throwIfStopped: () => lifetime.throwIfStopped(),
    log: (line) => channel.write(`${line}\n`),
    terminal: terminalOf,
    status: channel.status,
    serve(current) {
      currentCall = current;
      lifetime.leaveStdout();
      process.exit = (code) => {
        const error = new Error(`The command called process.exit(${code ?? ""}).`);
        current()?.fail(error);
        throw error;
      };
      process.getBuiltinModule("node:module").syncBuiltinESMExports();
      return (text) => writeWhole(1, text);
    },
  };
  const run = createRun(process.argv.slice(2), host);
  const lifetime = superviseProcess(run, channel);

  function onFault(thrown: unknown): void {
    const call = currentCall?.();
    if (!currentCall) lifetime.fault(thrown);
    else if (call) call.fail(thrown);
    else logSafely(host, `error: ${messageOf(thrown)}`);
  }
  process.on("uncaughtException", onFault).on("unhandledRejection", onFault);
  divertStreams(channel);
  divertChildren(channel, () => currentCall !== undefined);
  run.start(source).then(lifetime.settle);
}
