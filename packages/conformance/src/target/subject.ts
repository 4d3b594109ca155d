import type { Description, Manifest, Surface } from "@rungrad/manifest";
import type { Target } from "./target.js";

/** Commands of the target that show one behaviour each, as they would be typed after its name. */
export interface Commands {
  read?: string;
  /** A command that gives items under `--jsonl`. */
  stream?: string;
  mutate?: string;
  destructive?: string;
  auth?: string;
  ambiguous?: string;
  notFound?: string;
  apiError?: string;
  forbidden?: string;
  rateLimited?: string;
  secret?: string;
  update?: string;
}

/** The part that a named command plays. */
export type Role = keyof Commands;

/** What is known of a target before any rule runs. */
export interface Subject {
  target: Target;
  commands: Partial<Record<Role, string[]>>;
  secretEnv?: string;
  /** The endpoint's name, unless discovery is off. */
  manifestCommand?: string;
  manifest?: Manifest;
  description?: Description;
  /** All that the tool says of its commands, whichever contract is scored and even with discovery off. */
  listing?: Surface;
  /** The words to which it gave a valid document. */
  answered: readonly string[];
  /** It starts only in the current folder. */
  needsFolder: boolean;
}
