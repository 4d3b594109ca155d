import { replace } from "../replacing.js";
import { internalsOf, type Parser } from "./internals.js";

/** Work that yields what each builder returns, so that its caller can wait for those that are async. */
export type Steps<Result> = Generator<unknown, Result, void>;

/** Does work that changes a parser, and leaves the parser as it was. */
export function* restoring<Result>(parser: Parser, work: () => Steps<Result>): Steps<Result> {
  const restoreRest = saveUnfrozen(parser);
  try {
    return yield* frozen(parser, work);
  } finally {
    restoreRest();
  }
}

/** Whether `restoring` works inside itself. Up to version 13, yargs saves only one state at a time. */
export function canNest(parser: Parser): boolean {
  return String(internalsOf(parser).getUsageInstance().freeze).includes(".push(");
}

function* frozen<Result>(parser: Parser, work: () => Steps<Result>): Steps<Result> {
  const [freeze, unfreeze] = ["freeze", "unfreeze"].map((name) => {
    const symbol = Object.getOwnPropertySymbols(Object.getPrototypeOf(parser)).find((key) => key.description === name);
    return symbol && (Reflect.get(parser, symbol) as () => void).bind(parser);
  });
  if (!freeze || !unfreeze) return insideParse(parser, work);
  freeze();
  try {
    return yield* work();
  } finally {
    unfreeze();
  }
}

/** Up to version 16 only `parse` saves and restores a parser. Those versions wait for no builder. */
function insideParse<Result>(parser: Parser, work: () => Steps<Result>): Result {
  let outcome: (() => Result) | undefined;
  const restore = replace(parser, {
    _parseArgs() {
      restore();
      try {
        const steps = work();
        let step = steps.next();
        while (!step.done) step = steps.next();
        const result = step.value;
        outcome = () => result;
      } catch (error) {
        outcome = () => {
          throw error;
        };
      }
    },
  });
  parser.parse([], true);
  if (!outcome) throw new Error("This version of yargs is too old for its commands to be read.");
  return outcome();
}

/** Saves what a builder can change and yargs itself does not put back. */
function saveUnfrozen(parser: Parser): () => void {
  const internals = internalsOf(parser);
  const { commands, fullCommands, files } = internals.getContext();
  const lists = [commands, fullCommands, files, parser.getOptions().local].map(
    (list = []) => [list, [...list]] as const,
  );
  const groups = structuredClone(parser.getGroups());
  const commandInstance = internals.getCommandInstance();
  const loaded = commandInstance.requireCache && new Set(commandInstance.requireCache);
  return () => {
    for (const [list, items] of lists) list.splice(0, list.length, ...items);
    if (loaded) commandInstance.requireCache = loaded;
    for (const [heading, keys] of Object.entries(parser.getGroups()))
      keys.splice(0, keys.length, ...(groups[heading] ?? []));
    for (const [heading, keys] of Object.entries(groups)) if (!parser.getGroups()[heading]) parser.group(keys, heading);
  };
}
