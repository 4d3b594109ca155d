import type { CommandEntry, Description } from "@rungrad/manifest";

/** Puts what a commander subcommand's own program defines in the place of that command's entry. */
export function withExecutable(tool: Description, command: string, program: Description): Description {
  const title = `${tool.name} ${command}`;
  const shared = program.globalFlags.filter(({ name }) => name !== "--help");
  const moved = (entry: CommandEntry, stub: CommandEntry): CommandEntry => {
    const flags = [...entry.flags, ...shared, ...stub.flags];
    return {
      ...entry,
      name: `${command} ${entry.name}`.trim(),
      usage: title + entry.usage.slice(program.name.length),
      flags: flags.filter((flag) => flag === flags.find(({ name }) => name === flag.name)),
    };
  };
  const commands = tool.commands.flatMap((stub) => {
    if (stub.name !== command) return stub;
    const { passThrough: _, ...declared } = stub;
    return program.commands.map((entry) => {
      if (entry.name !== "") return moved(entry, stub);
      // The positionals may be declared on either side, and the parent's help has the summary that users see first.
      const usage = entry.args || !stub.args ? {} : { usage: stub.usage };
      return { ...declared, ...moved(entry, stub), ...usage, summary: stub.summary };
    });
  });
  return { ...tool, commands };
}
