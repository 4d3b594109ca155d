/** Counts down a timeout without holding the process open. */
export function startClock(seconds: number, expire: () => void) {
  let lastLook: NodeJS.Immediate | undefined;
  // In a process that was paused, timers fire before sockets are read. An answer that came meanwhile must count.
  const timer = setTimeout(() => (lastLook = setImmediate(expire)), seconds * 1000).unref();
  return {
    restart(): void {
      clearImmediate(lastLook);
      timer.refresh();
    },
    stop(): void {
      clearImmediate(lastLook);
      clearTimeout(timer);
    },
  };
}
