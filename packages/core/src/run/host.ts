import type { Redactor } from "@rungrad/envelope";
import type { Progress } from "../definition/context.js";
import type { Service } from "../definition/service.js";
import type { Given } from "../parsing/parse.js";
import type { Route } from "../routing/route.js";
import type { Tool } from "../routing/tool.js";

/** A stream that a person is looking at. */
export interface Terminal {
  columns: number;
  color: boolean;
}

/** One of the calls that a server is working on. */
export interface Call {
  redactor: Redactor;
  /** Fails this call alone. */
  fail(thrown: unknown): void;
}

/** All that a run knows of the world. The process, a test and an MCP call each supply their own. */
export interface Host {
  env: Readonly<Record<string, string | undefined>>;
  /** Read only when a handler asks for it, since the process then starts to listen for signals. */
  readonly signal: AbortSignal;
  /** Throws if the run has been told to stop. Unlike reading `signal`, asking has no side effect. */
  throwIfStopped?(): void;
  redactor: Redactor;
  /** Takes one line that is free of secrets and control characters. */
  log(line: string): void;
  progress?(update: Progress): void;
  terminal?(stream: "stdout" | "stderr"): Terminal | undefined;
  /** Shows one line below all other output on stderr, until the next call. An empty one clears it. */
  status?(line: string): void;
  /** Instances to use in place of services. */
  services?: ReadonlyMap<Service<unknown>, unknown>;
  /**
   * Gives stdin and stdout to a protocol server, and returns the only function that writes to stdout. From then on a
   * stray exception or `process.exit` fails the call that `current` returns, and the process lives on.
   */
  serve?(current: () => Call | undefined): (text: string) => void;
}

/** One call of one command. */
export interface Session {
  tool: Tool;
  route: Route;
  given: Given;
  json: boolean;
  host: Host;
}
