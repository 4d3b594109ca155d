import type { Stdin } from "../model/context.js";
import type { Sources } from "./sources.js";

const THE_COMMAND = "the command";

/** A handler's `stdin`. Nothing is read or refused until the handler asks, since it may have files to read instead. */
export function stdinOf(sources: Sources): Stdin {
  let text: Promise<string> | undefined;
  return {
    get isTerminal() {
      return sources.host.terminal?.("stdin") !== undefined;
    },
    async *[Symbol.asyncIterator]() {
      yield* (await import("./text-file.js")).readBytes(sources, "-", THE_COMMAND);
    },
    // Both `plan` and `apply` may want it.
    text: () => (text ??= import("./text-file.js").then(({ readText }) => readText(sources, "-", THE_COMMAND))),
  };
}
