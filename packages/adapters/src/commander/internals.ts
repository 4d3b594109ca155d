// What commander keeps, from version 2 on. An optional field is one that some versions lack.

export interface Option {
  flags: string;
  long?: string;
  short?: string;
  description?: string;
  /** It must have a value, and may still be left out. */
  required: unknown;
  /** Its value may be left out. */
  optional: unknown;
  mandatory?: boolean;
  variadic?: boolean;
  defaultValue?: unknown;
  defaultValueDescription?: string;
  presetArg?: unknown;
  envVar?: string;
  parseArg?: unknown;
  argChoices?: unknown[];
  conflictsWith?: string[];
  helpGroupHeading?: string;
  attributeName?(): string;
}

export interface Argument extends Pick<Option, "description" | "variadic" | "parseArg" | "argChoices"> {
  name: string | (() => string);
  required: boolean;
  defaultValue?: unknown;
  defaultValueDescription?: string;
}

export interface Command extends NodeJS.EventEmitter {
  commands: Command[];
  options: Option[];
  parent?: Command | null;
  defaultExecutable?: string;
  registeredArguments?: Argument[];
  createHelp?(): { visibleOptions(command: Command): Option[]; visibleCommands(command: Command): Command[] };
  _name: string;
  _args: Argument[];
  _argsDescription?: Record<string, string>;
  _alias?: string;
  _aliases?: string[];
  _description?: string;
  _summary?: string;
  _usage?: string;
  _version?: string;
  _noHelp?: boolean;
  _hidden?: boolean;
  _actionHandler?: unknown;
  _defaultCommandName?: string | null;
  _executableHandler?: boolean;
  _execs?: Set<string> | Record<string, boolean>;
  _enablePositionalOptions?: boolean;
  _passThroughOptions?: boolean;
  _hasHelpOption?: boolean;
  _helpFlags?: string;
  _helpDescription?: string;
  _helpGroupHeading?: string;
}

export function aliasesOf({ _aliases, _alias }: Command): string[] {
  return _aliases ?? (_alias ? [_alias] : []);
}

/** Whether another program runs this command. */
export function isExecutable({ _executableHandler, _name, parent }: Command): boolean {
  const names = parent?._execs ?? {};
  return _executableHandler ?? (names instanceof Set ? names.has(_name) : Object.hasOwn(names, _name));
}

/** Before version 5, an action was a listener on the parent. */
export function hasAction(command: Command): boolean {
  const { parent, _name, _actionHandler } = command;
  return Boolean(_actionHandler || parent?.listenerCount(`command:${_name}`) || parent?.listenerCount(_name));
}

export function visibleCommands(command: Command): Command[] {
  const visible = new Set(command.createHelp?.().visibleCommands(command) ?? command.commands);
  // The built-in `help` is not among the commands, and no `describe` document lists it.
  return command.commands.filter((child) => visible.has(child) && !child._hidden && !child._noHelp);
}

/** The options that help shows: those that the author declared, and the one that asks for help. */
export function visibleOptions(command: Command): { declared: Option[]; help: Option[] } {
  const visible = command.createHelp?.().visibleOptions(command);
  if (!visible) return { declared: command.options, help: earlyHelpOption(command) };
  return {
    declared: command.options.filter((option) => visible.includes(option)),
    help: visible.filter((option) => !isDeclared(option, command)),
  };
}

/** A program's own `visibleOptions` may list those of the parents too. */
function isDeclared(option: Option, command: Command | null | undefined): boolean {
  return Boolean(command && (command.options.includes(option) || isDeclared(option, command.parent)));
}

function earlyHelpOption(command: Command): Option[] {
  const { _hasHelpOption = true, _helpFlags: flags = "-h, --help" } = command;
  const description = command._helpDescription ?? "output usage information";
  return _hasHelpOption ? [{ flags, description, required: false, optional: false }] : [];
}
