// What the toolbox and its probe, which runs inside another program, tell each other.
import type { ToolFacts } from "@rungrad/adapters";
import type { Description } from "@rungrad/manifest";

export const PARSERS = ["commander", "yargs", "oclif"] as const;
export type ParserName = (typeof PARSERS)[number];

/** The variable that holds the request, as JSON. */
export const REQUEST_VARIABLE = "RUNGRAD_PROBE";

/** What a program is started with. One that the probe cannot stop should then print its help, and not act. */
export const HARMLESS_ARGUMENT = "--help";

export interface Request {
  parser: ParserName;
  facts: ToolFacts;
  reportFile: string;
  /** Node lets the program write nothing but the report, and start nothing. */
  isConfined: boolean;
}

/** A commander subcommand that is a program of its own. */
export interface Executable {
  command: string;
  file: string;
}

/** What an adapter has read of a program. */
export interface Definitions {
  description: Description;
  /** The words that lead to each command, which the document has only for those that are not hidden. */
  commandPaths?: string[][];
}

/** A `problem` goes on from "It". `parser` is the one that the program turned out to use. */
export type Report =
  | (Definitions & { executables?: Executable[] })
  | { problem: string; parser?: ParserName }
  | { needsConfinement: true };
