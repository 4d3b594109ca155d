import type { Call, Searchable, Server } from "@rungrad/core/host";
import type { Envelope, JsonObject } from "@rungrad/envelope";
import type { Input } from "./inputs.js";

/**
 * The worst that a command may do. It is `unmarked` if its listing could have marked it as a change and did not, which
 * is no promise that it only reads, and `unknown` if its listing says nothing of effects.
 */
export type Effect = "reads" | "unmarked" | "changes" | "destroys" | "unknown";

/** One call of a command. */
export interface ServedCall extends Omit<Call, "route"> {
  isDryRun: boolean;
}

/** All that a server needs of a command. Nothing here needs the command to be in this process. */
export interface ServedCommand extends Omit<Searchable, "name"> {
  path: readonly string[];
  /** The paths of the groups above it that do not run by themselves. */
  groups: readonly (readonly string[])[];
  /** It is offered only if `--allow` names it or one of its groups. */
  isOptIn?: boolean;
  effect: Effect;
  supportsDryRun: boolean;
  inputs: ReadonlyMap<string, Input>;
  /** Its result is what it printed. */
  isRaw: boolean;
  resultSchema(): Promise<JsonObject | undefined>;
  /** It never rejects. */
  call(server: Server, call: ServedCall): Promise<Envelope>;
}

/** A tool whose commands a server offers. */
export interface ServedTool {
  name: string;
  version: string;
  about: string;
  commands: readonly ServedCommand[];
}
