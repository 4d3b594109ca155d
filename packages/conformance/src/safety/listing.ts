import { type CommandEntry, type Description, type Manifest, type Surface, toSurface } from "@rungrad/manifest";

/** What a tool's documents say together. `describe` has the detail, and where they differ the graver claim holds. */
export function listingOf(manifest?: Manifest, description?: Description): Surface | undefined {
  const [listed, described] = [manifest && toSurface(manifest), description && toSurface(description)];
  if (!listed || !described) return listed ?? described;
  const commands = new Map(listed.commands.map((command) => [command.name, command]));
  for (const command of described.commands) commands.set(command.name, merge(commands.get(command.name), command));
  return {
    ...described,
    globalFlags: [...described.globalFlags, ...listed.globalFlags],
    commands: [...commands.values()],
  };
}

function merge(listed: CommandEntry | undefined, described: CommandEntry): CommandEntry {
  if (!listed) return described;
  return {
    ...listed,
    ...described,
    group: described.group === true && !changesState(listed),
    flags: [...described.flags, ...listed.flags],
    mutates: changesState(listed) || changesState(described),
    supportsDryRun: listed.supportsDryRun && described.supportsDryRun !== false,
    requiresConfirmation: listed.requiresConfirmation && described.requiresConfirmation !== false,
  };
}

/** Whether a document marks a command as one that can change something. */
export function changesState({ mutates, destructive, requiresConfirmation }: CommandEntry): boolean {
  return Boolean(mutates || destructive || requiresConfirmation);
}
