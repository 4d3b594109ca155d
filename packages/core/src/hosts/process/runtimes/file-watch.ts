import { track, trackTransfer } from "./tracking.js";
import { wrap } from "./wrapping.js";

const NAME = "a file operation";

/** Counts the calls of an object's asynchronous functions as work. They are those that have a twin ending in `Sync`. */
export function watchFileFunctions(functions: object, twins: object = functions): void {
  for (const twin of Object.getOwnPropertyNames(twins)) {
    if (!twin.endsWith("Sync") || twin.startsWith("spawn")) continue;
    wrap(functions, twin.slice(0, -"Sync".length), (call, args) => {
      const callback = args.at(-1);
      if (typeof callback !== "function") return trackFileWork(call(...args));
      const end = track(() => ["transfer", NAME]);
      try {
        return call(...args.slice(0, -1), (...results: unknown[]) => {
          end();
          return callback(...results);
        });
      } catch (error) {
        end();
        throw error;
      }
    });
  }
}

export function trackFileWork<Result>(result: Result): Result {
  return trackTransfer(NAME, result);
}
