import type { Session } from "../run/host.js";
import type { FlagValues } from "./inference.js";
import type { Flags } from "./input.js";
import type { Service } from "./service.js";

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
}

/** What handlers, services, completers and plugins can all rely on. */
export interface BaseContext {
  env: Readonly<Record<string, string | undefined>>;
  /** Aborts on SIGINT or SIGTERM, or when an MCP call is cancelled. */
  readonly signal: AbortSignal;
  /** Writes a line to stderr. */
  log(message: string): void;
  progress(update: Progress): void;
  /** Keeps a value out of all later output, and returns it. */
  secret(value: string): string;
  /** The run's instance of a service, made on first use. */
  use<T>(service: Service<T>): T;
  /** The values of global flags, typed by their declaration. */
  globals<F extends Flags>(flags: F): FlagValues<F>;
  /** The credential if there is one, for code that can also do without. */
  credential(): Promise<Credential | undefined>;
  /** The tool, the route and the raw input, for plugins. */
  session: Session;
}

/** The context of a service, and of a command with `supportsMeta`. */
export interface MetaContext extends BaseContext {
  /** Adds request metadata, which `--include-meta` shows. */
  meta(fields: object): void;
}

/** The context of a handler whose declaration is not known. */
export interface AnyContext extends MetaContext {
  flags: Record<string, unknown>;
  args: Record<string, unknown>;
  token?: string;
}
