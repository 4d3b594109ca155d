const POLL_MS = 50;
/** Work such as compression is not listed while it runs, so one look between two file operations proves nothing. */
const QUIET_POLLS = 3;
/** A request that was made but never sent has no end, so an unlisted one counts only for this long. */
const UNLISTED_WORK_MS = 1000;

/**
 * Calls back, with the handles that are still open, once `ready` holds and no work is pending. If only work is left,
 * it goes on waiting, since the event loop will drain by itself. It does not keep the process alive.
 */
export function whenOnlyIdleHandlesRemain(ready: () => boolean, done: (handles: string[]) => void): void {
  let quietPolls = 0;
  let hasFileWork: (() => boolean) | undefined;
  setInterval(() => {
    hasFileWork ??= watchFileWork();
    const resources = process.getActiveResourcesInfo();
    // Requests, such as file work and name look-ups, finish by themselves. All else may idle for ever.
    quietPolls = hasFileWork() || resources.some((name) => name.includes("Req")) ? 0 : quietPolls + 1;
    if (quietPolls >= QUIET_POLLS && resources.length > 0 && ready()) done([...new Set(resources)]);
  }, POLL_MS).unref();
}

/** Node 26 leaves some file operations out of its list of active resources, but tells async hooks of them. */
function watchFileWork(): () => boolean {
  const started = new Map<number, number>();
  const hook = process.getBuiltinModule("node:async_hooks").createHook({
    init(id, type) {
      if (type.startsWith("FSREQ")) started.set(id, Date.now());
    },
    after: (id) => void started.delete(id),
  });
  hook.enable();
  return () => [...started.values()].some((time) => Date.now() - time < UNLISTED_WORK_MS);
}
