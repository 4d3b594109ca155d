import { UsageError } from "@rungrad/envelope";
import type { Stdin } from "../model/context.js";
import type { Sources } from "./sources.js";

const THE_COMMAND = "the command";

/** Gives stdin to the one input that may have it. */
export function takeStdin(sources: Sources, reader: string): ReturnType<Sources["host"]["stdin"]> {
  const { host, stdinReader } = sources;
  if (stdinReader) {
    const readers =
      stdinReader === reader ? `${reader} asks for it twice` : `${stdinReader} and ${reader} both ask for it`;
    throw new UsageError(`Stdin can be read only once, but ${readers}.`, "Give one of them a file.");
  }
  if (host.terminal?.("stdin")) {
    throw new UsageError(`Stdin is a terminal, and ${reader} would wait on it.`, "Pipe or redirect the input in.");
  }
  sources.stdinReader = reader;
  return host.stdin();
}

/** A handler's `stdin`. Nothing is read or refused until the handler asks, since it may have files to read instead. */
export function stdinOf(sources: Sources): Stdin {
  let text: Promise<string> | undefined;
  return {
    get isTerminal() {
      return sources.host.terminal?.("stdin") !== undefined;
    },
    async *[Symbol.asyncIterator]() {
      yield* takeStdin(sources, THE_COMMAND);
    },
    // Both `plan` and `apply` may want it.
    text: () => (text ??= import("./text-file.js").then(({ readText }) => readText(sources, "-", THE_COMMAND))),
  };
}
