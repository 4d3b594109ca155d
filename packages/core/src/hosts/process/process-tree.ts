import type { Tracked } from "./ledger.js";
import type { Signal } from "./signals.js";

/** Sends a signal to children and to all that they have started, as a terminal would. A shell passes none on itself. */
export function signalTrees(children: readonly (Pick<Tracked, "pids"> & { pid?: number })[], signal: Signal): void {
  if (children.length === 0) return;
  const parents = parentsOfProcesses();
  const own = parents.flatMap(([child, parent]) => (parent === process.pid ? child : []));
  const doomed = new Set(children.flatMap(({ pid, pids }) => pids?.(own) ?? pid ?? []));
  // A set's loop also visits what is added on the way.
  for (const pid of doomed) for (const [child, parent] of parents) if (parent === pid) doomed.add(child);
  for (const pid of doomed) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has ended already.
    }
  }
}

function parentsOfProcesses(): [pid: number, parent: number][] {
  if (process.platform === "win32") return [];
  if (process.platform !== "linux") {
    const { stdout } = process.getBuiltinModule("node:child_process").spawnSync("ps", ["-A", "-o", "pid=,ppid="]);
    return [...String(stdout).matchAll(/(\d+) +(\d+)/g)].map(([, pid, parent]) => [Number(pid), Number(parent)]);
  }
  // A small container has no `ps`.
  const { readdirSync, readFileSync } = process.getBuiltinModule("node:fs");
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid): [number, number][] => {
      try {
        // The parent follows the state, which follows the name in brackets.
        return [[Number(pid), Number(/.*\) \S+ (\d+)/s.exec(readFileSync(`/proc/${pid}/stat`, "latin1"))?.[1])]];
      } catch {
        return [];
      }
    });
}
