const waiters: (() => void)[] = [];
let isListening = false;
let hasTakenTurn = false;

/** Settles with `true` when the promise does, or with `false` if the event loop runs dry first. The latest wait ends first. */
export function unlessLoopEmpties(promise: Promise<unknown>): Promise<boolean> {
  if (!isListening) process.prependListener("beforeExit", onEmptyLoop);
  isListening = true;
  return new Promise((resolve) => {
    const wake = () => resolve(false);
    const leave = () => {
      const index = waiters.lastIndexOf(wake);
      if (index >= 0) waiters.splice(index, 1);
      resolve(true);
    };
    waiters.push(wake);
    promise.then(leave, leave);
  });
}

function onEmptyLoop(): void {
  // One more turn delivers a signal that came during synchronous work, and lets other listeners finish.
  const needsTurn = process.listenerCount("beforeExit") > 1 || process.listenerCount("SIGTERM") > 0;
  hasTakenTurn = needsTurn && !hasTakenTurn;
  // Without this, the process would exit before whoever is woken can wait again. Deno hears of a signal only while it sleeps.
  if (hasTakenTurn && process.versions.deno) setTimeout(() => {}, 2);
  else setImmediate(() => {});
  if (!hasTakenTurn) waiters.pop()?.();
}

/** A timer that does not keep the process alive. */
export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds).unref());
}
