import { REDACTION_WARNING, type Warning, warningLines } from "@rungrad/envelope";
import type { Sources } from "../input/sources.js";
import { type Input, noInput } from "../input/validate.js";
import type { Cli } from "../model/cli.js";
import type { AnyContext } from "../model/context.js";
import type { Host } from "../model/host.js";
import type { Format, Presenter } from "../model/plugin.js";
import type { Route } from "../model/route.js";

/** Past this many, warnings are logged and not kept, so that an endless stream does not fill the memory. */
const MAX_WARNINGS = 1000;

/** One command line or one MCP call on its way to a reply, with all that it gathers. No other run shares any of it. */
export interface Run {
  host: Host;
  format: Format;
  /** There once the CLI has loaded. */
  cli?: Cli;
  /** There once argv has been routed. */
  route?: Route;
  input: Input;
  presenters: Presenter[];
  meta: object;
  /** By code and message, so that each is given once. */
  warnings: Map<string, Warning>;
  /** The clean-up that is still to do, and the promise of what has been begun. */
  closers: (() => unknown)[];
  closing?: Promise<void>;
  /** Whether the command's change was made. It is `unknown` from the start of a mutating handler to its return. */
  applied: boolean | "unknown";
  /** Unlike `applied`, it is taken back when middleware tries again, since `plan` then runs anew. */
  mayWrite?: boolean;
  /** What the handler has given so far. */
  result?: unknown;
  /** What the handler, or else the clean-up, threw. */
  thrown?: { value: unknown };
  /** Something has gone wrong beside the handler, such as an uncaught error or `process.exit`. */
  hasFault?: boolean;
  /** What `setExitCode` was given. */
  exitCode: number;
  /** How long the run gets after a signal, if not the usual time. */
  graceSeconds?: number;
  /** Stdout of a listing that has no envelope. */
  document?: string;
}

/** A run whose command is known. */
export interface RoutedRun extends Run, Sources {
  cli: Cli;
  route: Route;
  context: AnyContext;
}

/** A run of which nothing is known yet but its host and its format. */
export function beginRun(host: Host, format: Format): Run {
  const gathered = { input: noInput(), presenters: [], meta: {}, warnings: new Map(), closers: [] };
  return { host, format, ...gathered, applied: false, exitCode: 0 };
}

export function isDryRun({ route, input }: RoutedRun): boolean {
  return route.command.plan !== undefined && input.flags["dry-run"] === true;
}

/** Adds a warning to the envelope. As text it is printed at once. */
export function warn({ host, format, warnings }: Run, { code, message: raw }: Warning): void {
  const message = host.redactor.redact(raw);
  const key = `${code} ${message}`;
  if (warnings.has(key)) return;
  const isKept = warnings.size < MAX_WARNINGS;
  if (isKept) warnings.set(key, { code, message });
  if (format === "text" || !isKept) host.log(warningLines([{ code, message }]).trimEnd());
}

/** Starts to watch the redactor. The function that it returns warns if any data has been changed since. */
export function watchRedaction(run: Run): () => void {
  const before = run.host.redactor.changes();
  return () => {
    if (run.host.redactor.changes() !== before) warn(run, REDACTION_WARNING);
  };
}
