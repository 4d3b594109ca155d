import type { Command } from "./command.js";
import type { Flag } from "./input.js";

/** What a command does. Where that depends on the input, this is the worst case, which every listing shows. */
export function effectsOf(command: Command) {
  const supportsDryRun = Boolean(command.plan);
  const destructive = Boolean(command.destructive);
  return {
    requiresAuth: Boolean(command.requiresAuth),
    mutates: supportsDryRun || destructive || Boolean(command.mutates),
    supportsDryRun,
    destructive,
    requiresConfirmation: destructive,
    supportsMeta: Boolean(command.supportsMeta),
    effectsDependOnInput: typeof command.mutates === "function" || typeof command.destructive === "function",
  };
}

/** The flags that a command gets by what it declares. Each exists only on the commands that honour it. */
export const EARNED_FLAGS: Record<string, Flag & { by: keyof Command }> = {
  "dry-run": { by: "plan", type: "boolean", description: "Show the plan and change nothing" },
  "expect-plan": { by: "plan", type: "string", description: "Act only if the plan still has this id" },
  confirm: { by: "destructive", type: "boolean", description: "Confirm this destructive action" },
  "include-meta": { by: "supportsMeta", type: "boolean", description: "Add request metadata to the output" },
};

const JSONL_FLAG: Flag = {
  type: "boolean",
  description: "Print each item as a line of JSON, as it comes",
  excludes: ["json"],
  mcp: false,
};

/** A command's own flags, and then those that it has earned. */
export function localFlags(command: Command): [name: string, flag: Flag][] {
  const flags = Object.entries(command.flags ?? {});
  for (const [name, flag] of Object.entries(EARNED_FLAGS)) if (command[flag.by]) flags.push([name, flag]);
  if (command.output === "items") flags.push(["jsonl", JSONL_FLAG]);
  return flags;
}
