import type { Cli } from "./cli.js";
import type { Flags } from "./input.js";
import type { FlagValues } from "./input-types.js";

/** How far a command has come. With a `total` it is a bar, and without one a spinner. */
export interface Progress {
  message?: string;
  done?: number;
  total?: number;
}

/** A credential, and where it was found. */
export interface Credential {
  token: string;
  source: string;
  /** From this time on, in milliseconds since 1970, `credential()` looks anew, so that a long run gets a fresh token. */
  staleAt?: number;
  /** Replaces a token that the server has refused, and says whether it did. `credential()` then looks anew. */
  renew?(): Promise<boolean>;
}

/** Standard input: bytes as they come, or all of it at once. Reading a terminal is a usage error. */
export interface Stdin extends AsyncIterable<Uint8Array> {
  /** True when nothing was piped or redirected in. */
  readonly isTerminal: boolean;
  /** All of it as text, without a BOM. */
  text(): Promise<string>;
}

/** Something that handlers need, such as an API client. Tests can put another in its place. */
export interface Service<T> {
  create(context: MetaContext): T;
  /** Cleans up an instance before the reply is written. */
  close?(instance: Awaited<T>): unknown;
}

/** What handlers, middleware, services, completers and plugins can all rely on. */
export interface BaseContext {
  /** The tool, as it was declared. A plugin may have supplied its `auth.server`. */
  cli: Cli;
  /** The command's path, joined by spaces as in the envelope. */
  command: string;
  /** The environment. Tests can replace it, which they cannot with `process.env`. */
  env: Readonly<Record<string, string | undefined>>;
  /** Aborts on SIGINT, SIGTERM or SIGHUP, when a stream's reader leaves, or when an MCP call is cancelled. */
  readonly signal: AbortSignal;
  /**
   * Whether the plan is going to be shown or checked: in a dry run, with `--expect-plan`, or for want of `--confirm`.
   * A plan can then spend a request on what only a reviewer needs.
   */
  reviewed: boolean;
  /**
   * Whether the run may change anything now: true once a command that mutates has passed its gates. It is false in
   * `plan`, in a dry run, in completers, in middleware before `next`, and throughout a command that only reads.
   */
  readonly mayWrite: boolean;
  /** Writes a line to stderr. */
  log(message: string): void;
  /** Adds to the envelope's `warnings`. As text it is a `warning:` line on stderr. */
  warn(message: string, options?: { code?: string }): void;
  /** Reports how far the command has come. */
  progress(update: Progress): void;
  /** Makes the run end with this exit code, after its output has been printed as usual. `null` counts as 1. */
  setExitCode(code: number | null): void;
  /** Adds clean-up that runs however the run ends: last in, first out, and before the reply. */
  onClose(cleanUp: () => unknown): void;
  /** Keeps a value out of all later output, and returns it. */
  secret(value: string): string;
  /** The run's instance of a service, made on first use. */
  use<T>(service: Service<T>): T;
  /** The values of global flags, typed by their declaration. */
  globals<F extends Flags>(flags: F): FlagValues<F>;
  /** The credential if there is one, for code that can also do without. */
  credential(): Promise<Credential | undefined>;
}

/** The context of a service, and of a command with `supportsMeta`. */
export interface MetaContext extends BaseContext {
  /** Adds request metadata, which `--include-meta` shows. */
  meta(fields: object): void;
}

/** The context of middleware, which does not know the command's declaration. */
export interface AnyContext extends MetaContext {
  flags: Record<string, unknown>;
  args: Record<string, unknown>;
  rest?: string[];
  stdin?: Stdin;
  token?: string;
}

/**
 * Runs around the gates and the handler. `next` gives the result, or nothing once a stream has been written. To replace
 * a result, return another.
 */
export type Middleware = (context: AnyContext, next: () => Promise<unknown>) => unknown;

/** Declares a service. `create` runs at most once in a run, when a handler first calls `use`. */
export function defineService<T>(create: (context: MetaContext) => T, options?: Pick<Service<T>, "close">): Service<T> {
  return { create, ...options };
}
