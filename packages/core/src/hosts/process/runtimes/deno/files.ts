import type { Tracked } from "../../ledger.js";
import { recordThing } from "../../supervisor.js";
import { watchFileFunctions } from "../file-watch.js";
import { after } from "../wrapping.js";
import { Deno } from "./api.js";

/** Each file's stream, with what keeps it in a ledger. */
const sinks = new WeakMap<WritableStream, Tracked>();

/** Counts file operations and pipes into a file as work. Deno itself lists only some of those of `node:fs`. */
export function watchFiles(): void {
  const { prototype } = Deno.FsFile;
  for (const functions of [Deno, prototype, process.getBuiltinModule("node:fs")]) watchFileFunctions(functions);

  const create = Object.getOwnPropertyDescriptor(prototype, "writable")?.get;
  function get(this: object): WritableStream {
    const sink = create?.call(this);
    if (!sinks.has(sink)) watchSink(sink);
    return sink;
  }
  if (create) Object.defineProperty(prototype, "writable", { get });
}

/** A pipe holds the lock until it ends. So does a writer, but that may be a log file that is only open. */
function watchSink(sink: WritableStream): void {
  let hasWriter = false;
  after(sink, "getWriter", () => {
    hasWriter = true;
  });
  const thing: Tracked = { rungradVerdict: () => sink.locked && !hasWriter && ["transfer", "a write to a file"] };
  sinks.set(sink, thing);
  recordThing(thing);
}
