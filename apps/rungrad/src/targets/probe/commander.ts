import { EventEmitter } from "node:events";
import { realpathSync, statSync } from "node:fs";
import { dirname, parse, resolve } from "node:path";
import { fromCommander } from "@rungrad/adapters";
import { goPast, lacksHelp } from "./first-pass.js";
import type { Executable } from "./protocol.js";
import { end, expectParser, fail, request } from "./report.js";

interface Command {
  commands: Command[];
  parent?: Command | null;
  _name: string;
  _actionHandler?: unknown;
  _allowUnknownOption: boolean;
  _executableHandler?: boolean;
  _executableFile?: string | null;
  _executableDir?: string | null;
  _execs?: Set<string> | Record<string, boolean>;
}

/** The constructor of every version sets this field. Watching for it finds each copy, however it is loaded or bundled. */
const TELLTALE = "_allowUnknownOption";
/** A program that sees `--help` for itself may show its help and never parse. */
const STOPS = ["parse", "parseAsync", "outputHelp"];
const EXTENSIONS = ["", ".js", ".ts", ".mjs", ".cjs"];

const setOwn = (target: object, key: string, value: unknown) =>
  Object.defineProperty(target, key, { value, writable: true, enumerable: true, configurable: true });

const watched = new WeakSet<object>();

export function watchCommander(): void {
  Object.defineProperty(Object.prototype, TELLTALE, {
    configurable: true,
    set(this: object, value: unknown) {
      setOwn(this, TELLTALE, value);
      const base = basePrototypeOf(this);
      if (base === this || watched.has(base)) return;
      watched.add(base);
      for (const name of STOPS) stopAt(base, name);
    },
  });
}

/** commander's own prototype. A subclass may define more in its `parse` before it calls this one. */
function basePrototypeOf(object: object): object {
  const above = Object.getPrototypeOf(object);
  return [EventEmitter.prototype, Object.prototype, null].includes(above) ? object : basePrototypeOf(above);
}

/** Early versions make their first command before they assign their methods, so an assignment must not end the watch. */
function stopAt(base: object, name: string): void {
  let original = Reflect.get(base, name);
  function stop(this: Command, ...args: unknown[]) {
    // A listener that adds to the help may ask for more of it.
    if (isReading) return this;
    read(this);
    return original.apply(this, args);
  }
  Object.defineProperty(base, name, {
    configurable: true,
    get: () => stop,
    set(this: object, value: unknown) {
      if (this === base) original = value;
      else setOwn(this, name, value);
    },
  });
}

let isReading = false;

/** Ends the process, unless this is a first pass. */
function read(command: Command): void {
  let program = command;
  while (program.parent) program = program.parent;
  isReading = true;
  try {
    expectParser("commander");
    const description = fromCommander(program, request.facts);
    const canAct = program.commands.length > 0 || program._actionHandler;
    if (!canAct && program._allowUnknownOption && lacksHelp(description)) goPast(description);
    else end({ description, executables: executablesBelow(program, []) });
  } catch (error) {
    fail(error);
  }
  isReading = false;
}

/** Looks for each file where commander does. */
function executablesBelow(parent: Command, path: string[]): Executable[] {
  const script = realpathSync(process.argv[1] ?? ".");
  const folder = resolve(dirname(script), parent._executableDir ?? "");
  const early = new Set(parent._execs instanceof Set ? parent._execs : Object.keys(parent._execs ?? {}));
  return parent.commands.flatMap((child) => {
    const { _name: name, _executableFile: named } = child;
    if (!child._executableHandler && !early.has(name)) return executablesBelow(child, [...path, name]);
    const stems = named ? [named] : [parent._name, parse(script).name].map((prefix) => `${prefix}-${name}`);
    const file = stems
      .flatMap((stem) => EXTENSIONS.map((extension) => resolve(folder, stem + extension)))
      .find((candidate) => statSync(candidate, { throwIfNoEntry: false })?.isFile());
    return file ? { command: [...path, name].join(" "), file } : [];
  });
}
