// What yargs keeps. Up to version 16 it is on the parser, and from 17 on behind `getInternalMethods`.
import { replace, replacing } from "../replacing.js";

type Table<Value> = Record<string, Value | undefined>;

export interface Options {
  alias: Table<string[]>;
  array: string[];
  boolean: string[];
  count: string[];
  number: string[];
  string: string[];
  normalize: string[];
  local?: string[];
  hiddenOptions?: string[];
  choices: Table<unknown[]>;
  default: Table<unknown>;
  defaultDescription: Table<string>;
  narg: Table<number>;
  demandedOptions?: Table<unknown>;
  demandedCommands?: Table<{ min: number }>;
  deprecatedOptions?: Table<unknown>;
  envPrefix?: string;
}

export interface Operand {
  /** Its name, and then its aliases. */
  cmd: string[];
  variadic: boolean;
}

export interface Handler {
  original: string;
  builder?: object | ((parser: Parser, isForHelp: boolean) => unknown);
  demanded: Operand[];
  optional: Operand[];
}

/** A command as help lists it. */
export type Listed = [line: string, summary: string, isDefault: boolean, aliases?: string[], deprecated?: unknown];

interface Usage {
  getUsage(): [text: string, description?: string][] | string | undefined;
  getCommands(): Listed[];
  getDescriptions(): Table<string>;
  getPositionalGroupName?(): string;
  example(command: string): void;
  epilog(text: string): void;
  showVersion(level: "log"): void;
}

interface Internals {
  getUsageInstance(): Usage;
  getValidationInstance(): { getConflicting?(): Table<unknown>; getImplied(): Table<unknown> };
  getCommandInstance(): { getCommandHandlers(): Table<Handler>; requireCache?: Set<string> };
  getContext(): { commands: string[]; fullCommands?: string[]; files?: string[] };
  getParserConfiguration?(): Table<unknown>;
  getLoggerInstance?(): object;
  _getLoggerInstance?(): object;
  reset(aliases: object): unknown;
}

export interface Parser {
  $0: string;
  customScriptName?: boolean;
  getInternalMethods?(): Internals;
  getOptions(): Options;
  getGroups(): Record<string, string[]>;
  group(keys: string[], heading: string): Parser;
  options(options: object): Parser;
  parse(args: string[], onlyParse: boolean): unknown;
}

export function internalsOf(parser: Parser): Internals {
  return parser.getInternalMethods?.() ?? (parser as unknown as Internals);
}

/** The examples and epilogues, which no method gives out. Each is a private list that shows itself when it is added to. */
export function addedHelpOf(parser: Parser): { examples: [string, string][]; epilogues: string[] } {
  const usage = internalsOf(parser).getUsageInstance();
  function listBehind<Item>(add: (text: string) => void): Item[] {
    let list: Item[] = [];
    function push(this: Item[]) {
      list = this;
    }
    // Before version 14 there was one epilogue, and adding another would overwrite it.
    if (String(add).includes(".push(")) replacing(Array.prototype, { push }, () => add(""));
    return list;
  }
  return { examples: listBehind(usage.example), epilogues: listBehind(usage.epilog) };
}

export function versionOf(parser: Parser): string | undefined {
  const internals = internalsOf(parser);
  const logger = internals.getLoggerInstance?.() ?? internals._getLoggerInstance?.() ?? {};
  let version: unknown;
  const log = (text: unknown) => {
    version = text;
  };
  replacing(logger, { log }, () => internals.getUsageInstance().showVersion("log"));
  return typeof version === "string" && version !== "unknown" ? version : undefined;
}

/** Work that yields what each builder returns, so that its caller can wait for those that are async. */
export type Steps<Result> = Generator<unknown, Result, void>;

/** Does work on a command's definitions, as yargs does to run it, and leaves the parser as it was. */
export function* inCommand<Result>(parser: Parser, handler: Handler, work: () => Steps<Result>): Steps<Result> {
  const internals = internalsOf(parser);
  const { commands, fullCommands = [] } = internals.getContext();
  const restoreRest = saveUnfrozen(parser);
  try {
    return yield* frozen(parser, function* () {
      commands.push(handler.original.split(" ")[0] ?? "");
      fullCommands.push(handler.original);
      internals.reset(parser.getOptions().alias);
      return yield* work();
    });
  } finally {
    restoreRest();
  }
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
