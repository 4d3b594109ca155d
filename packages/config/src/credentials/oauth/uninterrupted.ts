import type { BaseContext } from "@rungrad/core";
import { beginRun, routeRun, runOf } from "@rungrad/core/host";

const GRACE_SECONDS = 10;

/**
 * Does work that a signal or a cancelled call must not cut short, since the server's answer cannot be had twice. The
 * work gets a context whose signal never aborts, and whose services outlast those of the run.
 */
export function uninterrupted<T>(context: BaseContext, work: (context: BaseContext) => Promise<T>): Promise<T> {
  const run = runOf(context);
  const { host, route, given, input, format, presenters, graceSeconds } = run;
  host.throwIfStopped();
  const ownHost = Object.create(host, { signal: { value: new AbortController().signal } });
  const own = Object.assign(routeRun(beginRun(ownHost, format), route, given), { input, presenters });
  Object.assign(own.context, { flags: run.context.flags, args: run.context.args, warn: context.warn });

  run.graceSeconds = Math.max(graceSeconds ?? 0, GRACE_SECONDS);
  const done = work(own.context).finally(async () => {
    run.graceSeconds = graceSeconds;
    for (const close of own.closers.toReversed()) await close();
  });
  context.onClose(() => done.catch(() => {}));
  return done;
}
