import type { Command } from "./command.js";
import type { Flag } from "./input.js";

/** What a command does. The gates enforce, and every listing reports, this one answer. */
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
  };
}

/** The flags that come with an effect, and exist only on the commands that have it. */
export const EFFECT_FLAGS: Record<string, Flag & { effect: keyof ReturnType<typeof effectsOf> }> = {
  "dry-run": { effect: "supportsDryRun", type: "boolean", description: "Show the plan and change nothing" },
  "expect-plan": { effect: "supportsDryRun", type: "string", description: "Act only if the plan still has this id" },
  confirm: { effect: "requiresConfirmation", type: "boolean", description: "Confirm this destructive action" },
  "include-meta": { effect: "supportsMeta", type: "boolean", description: "Add request metadata to the output" },
};

/** A command's own flags, and then those of its effects. */
export function localFlags(command: Command): [name: string, flag: Flag][] {
  const effects = effectsOf(command);
  const earned = Object.entries(EFFECT_FLAGS).filter((entry) => effects[entry[1].effect]);
  return Object.entries(command.flags ?? {}).concat(earned);
}
