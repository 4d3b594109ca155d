import type { Route } from "../routing/route.js";
import type { Tool } from "../routing/tool.js";

/** Something wrong with a caller's input, as a kind and its context. `wording.ts` puts it into words. */
export type Problem =
  | { kind: "missing-command" }
  | { kind: "unknown-command"; word: string }
  | { kind: "unknown-flag"; spelling: string }
  | { kind: "missing-value"; name: string; next: string | undefined }
  | { kind: "boolean-value"; name: string }
  | { kind: "surplus"; word: string }
  | { kind: "missing"; flags: string[]; args: string[] }
  | { kind: "repeated"; label: string; source: string }
  | { kind: "invalid"; label: string; text: string; source: string; rejection: Rejection }
  | { kind: "excludes" | "needs"; name: string; other: string };

/** Why a value was turned down. */
export type Rejection =
  { type: string } | { choices: readonly (string | number)[] } | { issues: readonly { message: string }[] };

/** Throws the usage error for a problem. The wording loads only now. */
export async function refuse(problem: Problem, tool: Tool, route: Route): Promise<never> {
  throw await (await import("./wording.js")).usageError(problem, tool, route);
}
