import type { Middleware } from "../model/context.js";
import { commandsOver } from "../model/route.js";
import { passGates } from "./gates.js";
import type { Preview } from "./plan-review.js";
import type { RoutedRun } from "./run.js";

/** Writes out the items or bytes that `produce` gives. It is called before the handler, which may print at once. */
export type StreamWriter = (produce: () => unknown) => Promise<void>;

/** How far the innermost step has come. Middleware can see its outcome, but cannot undo any of this. */
interface Progress {
  refusal?: { thrown: unknown };
  preview?: Preview;
  hasStreamed?: boolean;
}

/**
 * Runs the middleware around the gates and the handler. A stream is written inside it too, so that a transaction or a
 * timer spans all of the command's work. Afterwards the result is in the run, unless a preview is returned.
 */
export async function runPipeline(run: RoutedRun, writeStream?: StreamWriter): Promise<Preview | undefined> {
  const { context, cli, route, host } = run;
  const { command } = route;
  const progress: Progress = {};

  async function innermost(): Promise<unknown> {
    if (progress.hasStreamed || run.applied === true) {
      throw new Error("Middleware called next() again, after a change had been made or a stream had begun.");
    }
    progress.refusal = undefined;
    run.mayWrite = false;
    const clearance = await passGates(run).catch((thrown) => {
      progress.refusal = { thrown };
      throw thrown;
    });
    if ("preview" in clearance) {
      progress.preview = clearance.preview;
      return clearance.preview.result;
    }

    run.mayWrite = clearance.mutates;
    if (clearance.mutates) run.applied = "unknown";
    if (clearance.mutates || run.graceSeconds !== undefined) host.catchSignals?.();
    const handle = () => (command.apply ? command.apply(clearance.plan, context) : command.run?.(context));
    progress.hasStreamed = writeStream !== undefined;
    if (writeStream) await writeStream(handle);
    else run.result = await handle();
    if (clearance.mutates) run.applied = true;
    return writeStream ? undefined : run.result;
  }

  const owners = [cli, ...route.tree.plugins, ...commandsOver(route)];
  const steps = owners.flatMap(({ middleware }) => middleware ?? []);
  const result = await steps.reduceRight<() => Promise<unknown>>(
    (inner, step) => around(step, run, inner),
    innermost,
  )();

  if (progress.refusal) throw progress.refusal.thrown;
  if (progress.preview) return progress.preview;
  if (!writeStream) run.result = result;
  // Middleware answered in the handler's place.
  else if (!progress.hasStreamed) await writeStream(() => result ?? []);
  return undefined;
}

/** Middleware that returns nothing leaves the result as it is. If it does not await `next`, that is done for it. */
function around(step: Middleware, { context }: RoutedRun, inner: () => Promise<unknown>): () => Promise<unknown> {
  return async () => {
    let latest: Promise<unknown> | undefined;
    let isPending = false;
    let given: unknown;
    const returned = await step(context, () => {
      if (isPending) throw new Error("Middleware called next() again before it had finished.");
      isPending = true;
      latest = inner()
        .then((value) => (given = value))
        .finally(() => (isPending = false));
      return latest;
    });
    if (isPending) await latest;
    return returned === undefined ? given : returned;
  };
}
