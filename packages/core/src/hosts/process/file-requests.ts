import { runtime } from "./runtime.js";
import { currentSupervisor, type Supervisor } from "./supervisor.js";

/** A request that was made but never sent has no end, so one that Node does not list counts only for this long. */
const UNLISTED_MS = 1000;

const requests = new Map<number, { owner: Supervisor; since: number }>();
let isWatching = false;

/** Starts to note file operations and name look-ups. Node 26 leaves some out of its list of active resources. */
export function watchFileRequests(afterEachCallback?: () => void): void {
  if (isWatching || runtime.hasFileRequests) return;
  isWatching = true;
  const hook = process.getBuiltinModule("node:async_hooks").createHook({
    init(id, type) {
      if (type === "PROMISE" || !/^(FSREQ|FILEHANDLECLOSEREQ|GETADDRINFOREQ)/.test(type)) return;
      requests.set(id, { owner: currentSupervisor(), since: Date.now() });
    },
    after(id) {
      requests.delete(id);
      afterEachCallback?.();
    },
  });
  hook.enable();
}

/** Whether a file operation or a look-up of a run's is under way. These end by themselves. */
export function hasFileRequests(supervisor: Supervisor): boolean {
  if (runtime.hasFileRequests) return runtime.hasFileRequests(supervisor);
  const isAnyListed = () => process.getActiveResourcesInfo().some((name) => name.includes("Req"));
  let isOwnPending = false;
  for (const [id, { owner, since }] of requests) {
    if (Date.now() - since >= UNLISTED_MS && !isAnyListed()) requests.delete(id);
    else isOwnPending ||= owner === supervisor;
  }
  // Those from before the watch began can only be told apart when there is just one run.
  return isOwnPending || (!supervisor.isCall && isAnyListed());
}
