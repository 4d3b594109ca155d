import { fromYargs } from "@rungrad/adapters";
import { goPast, lacksHelp } from "./first-pass.js";
import { end, expectParser, fail, note, request } from "./report.js";

type Parser = Parameters<typeof fromYargs>[0] & Record<string, (...args: unknown[]) => unknown>;

/** `parseSync` and `parseAsync` call `parse`. A program that sees `--help` for itself may only show its help. */
const STOPS = ["parse", "showHelp", "getHelp"];

let beingRead: Parser | undefined;

/** Every version defines `argv` on each new parser. Watching for that finds each copy, however it is loaded or bundled. */
export function watchYargs(): void {
  const { defineProperty } = Object;
  Object.defineProperty = (target, key, descriptor) => {
    const parse = key === "argv" ? descriptor.get : undefined;
    if (!parse || !isParser(target)) return defineProperty(target, key, descriptor);
    for (const name of STOPS) stopAt(target, name);
    const get = () => {
      read(target);
      return parse();
    };
    return defineProperty(target, key, { ...descriptor, get });
  };
}

function isParser(target: unknown): target is Parser {
  return typeof target === "object" && ["getOptions", "showHelpOnFail"].every((name) => name in Object(target));
}

function stopAt(parser: Parser, name: string): void {
  const original = parser[name];
  if (!original) return;
  const stop = (...args: unknown[]) => {
    read(parser);
    // The adapter has its own method in this place while a builder runs.
    return (parser[name] === stop ? original : parser[name])?.apply(parser, args);
  };
  parser[name] = stop;
}

/** Returns only for a first pass, or for a call that the adapter makes as it reads. */
function read(parser: Parser): void {
  if (beingRead === parser) return;
  if (beingRead) unwind();
  expectParser("yargs");
  beingRead = parser;
  try {
    const outcome = fromYargs(parser, request.facts);
    if (!(outcome instanceof Promise)) {
      if (hasHandlers(parser) || !lacksHelp(outcome)) end({ description: outcome });
      goPast(outcome);
      beingRead = undefined;
      return;
    }
    note({ problem: "has an async builder that never finishes." });
    outcome.then((description) => end({ description }), fail);
  } catch (error) {
    fail(error);
  }
  // The program must neither go on from its `parse` nor end the process while the builders are awaited.
  process.exit = unwind;
  process.removeAllListeners("unhandledRejection").on("unhandledRejection", () => {});
  process.removeAllListeners("uncaughtException").on("uncaughtException", () => {});
  unwind();
}

function unwind(): never {
  throw new Error("rungrad has stopped this program to read its definitions.");
}

/** Hidden commands have handlers too, and the document does not show those. */
function hasHandlers(parser: Parser): boolean {
  const internals = (parser.getInternalMethods?.() ?? parser) as { getCommandInstance(): { getCommands(): string[] } };
  return internals.getCommandInstance().getCommands().length > 0;
}
