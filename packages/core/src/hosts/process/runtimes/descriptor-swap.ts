// Bun and Deno print from native code that no wrapper reaches: in a worker, in Bun's shell, or through a function that was
// taken early. So the real streams move to other descriptors, and 1 and 2 lead where a child's would.
import type { Process } from "../ending.js";
import { runtime } from "../runtime.js";
import { CLOSE_ON_EXEC, type Libc } from "./libc.js";
import { after } from "./wrapping.js";

/** Moves one of the three streams to a descriptor that children do not inherit. */
export function moveAway(libc: Libc, descriptor: 0 | 1 | 2): void {
  // Deno's `fs` knows only descriptors that it has opened itself, so a plain `dup` would not do.
  const copy = process.getBuiltinModule("node:fs").openSync("/dev/null", "r+");
  if (libc.dup2(descriptor, copy) < 0) return;
  libc.ioctl(copy, CLOSE_ON_EXEC);
  runtime.descriptors[descriptor] = copy;
}

/** Returns what to call when a worker starts, whose output is redacted even on a terminal. */
export function swapDescriptors(libc: Libc, { supervisor, diversion }: Process): () => void {
  const { host } = supervisor.run;
  const targets = { 1: 1, 2: 2 };
  let hasWorker = false;

  function targetOf(descriptor: 1 | 2): number {
    try {
      return diversion.forChild(descriptor, supervisor, hasWorker && !host.redactor.isEmpty());
    } catch {
      // There is nowhere to put a temporary file. Stdout at least stays clean.
      return runtime.descriptors[2];
    }
  }

  function aim(): void {
    for (const descriptor of [1, 2] as const) {
      const target = targetOf(descriptor);
      if (target === targets[descriptor]) continue;
      if (runtime.descriptors[descriptor] === descriptor) moveAway(libc, descriptor);
      libc.dup2(target, descriptor);
      targets[descriptor] = target;
    }
  }

  aim();
  after(host.redactor, "add", aim);
  after(host, "lendStdout", aim);
  // The pipeline asks this just before the handler, by when it is known whether the contract holds logs back.
  after(host, "throwIfStopped", aim);
  return () => {
    hasWorker = true;
    aim();
  };
}
