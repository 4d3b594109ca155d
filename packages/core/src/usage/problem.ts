import type { Flag, Positional } from "../model/input.js";
import type { Route } from "../model/route.js";

export const FROM_CALLER = "the command line";

/** Something wrong with a caller's input, as a kind and its context. `wording.ts` puts it into words. */
export type Problem =
  | { kind: "missing-command" }
  | { kind: "unknown-command" | "surplus"; word: string; following?: readonly string[] }
  | { kind: "misplaced-command"; word: string; spelling: string }
  | { kind: "unknown-flag"; spelling: string }
  | { kind: "missing-value"; spelling: string; next: string | undefined }
  | { kind: "needless-value"; spelling: string }
  | { kind: "missing"; flags: string[]; args: string[] }
  | { kind: "repeated"; label: string; source: string }
  | { kind: "repeated-key"; label: string; source: string; key: string }
  | { kind: "invalid"; label: string; input: Flag | Positional; text?: string; source: string; rejection: Rejection }
  | { kind: "excludes" | "needs"; name: string; other: string };

/** Why a value was turned down: by its kind, as text or as JSON, by its choices, or by its schema. */
export type Rejection =
  | { by: "text"; reason?: string }
  | { by: "json" | "choices" }
  | { by: "schema"; issues: readonly { message: string; path?: readonly (PropertyKey | { key: PropertyKey })[] }[] };

/** Throws the usage error for a problem. The wording loads only now. */
export async function throwUsageError(problem: Problem, route: Route): Promise<never> {
  throw await (await import("./wording.js")).usageError(problem, route);
}
