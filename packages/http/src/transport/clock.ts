/** Bun and Deno read sockets on other threads, which need more than one turn of the event loop to catch up. */
const LAST_LOOK_MS = 50;

/** Counts down a timeout without holding the process open. */
export function startClock(seconds: number, expire: () => void) {
  let lastLook: NodeJS.Timeout | undefined;
  // In a process that was paused, timers fire before sockets are read. An answer that came meanwhile must count.
  const timer = setTimeout(() => (lastLook = setTimeout(expire, LAST_LOOK_MS)), seconds * 1000).unref();
  return {
    restart(): void {
      clearTimeout(lastLook);
      timer.refresh();
    },
    stop(): void {
      clearTimeout(lastLook);
      clearTimeout(timer);
    },
  };
}
