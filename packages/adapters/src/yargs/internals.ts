// What yargs keeps. Up to version 16 it is on the parser, and from 17 on behind `getInternalMethods`.
import { replacing } from "../replacing.js";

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
  freeze(): void;
  showVersion(level: "log"): void;
}

interface Internals {
  getUsageInstance(): Usage;
  getValidationInstance(): { getConflicting?(): Table<unknown>; getImplied(): Table<unknown> };
  getCommandInstance(): { getCommands(): string[]; getCommandHandlers(): Table<Handler>; requireCache?: Set<string> };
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
