/** The name under which a command is exported. The suffix keeps `delete` and `new` from being keywords. */
export function identifierOf(name: string): string {
  return `${name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())}Command`;
}

export function commandSource(tool: string, path: readonly string[]): string {
  const name = path.at(-1) ?? "";
  const define = importOf("defineCommand", name);
  return `import { ${define.clause} } from "@rungrad/core";

export const ${identifierOf(name)} = ${define.local}({
  name: "${name}",
  summary: "Say what ${path.join(" ")} does",
  flags: { message: { type: "string", default: "Hello", description: "What to answer" } },
  examples: [${JSON.stringify(`${tool} ${path.join(" ")} --message Hi --json`)}],
  run: ({ flags }) => ({ message: flags.message }),
});
`;
}

export function groupSource(name: string, child: string): string {
  const member = importOf(identifierOf(child), name);
  return `import { defineGroup } from "@rungrad/core";
import { ${member.clause} } from "./${name}/${child}.js";

export const ${identifierOf(name)} = defineGroup({
  name: "${name}",
  summary: "Say what the ${name} commands do",
  commands: [${member.local}],
});
`;
}

/** An import into the file of a command. For `define`, or the group of `note note`, it needs a name of its own. */
function importOf(imported: string, command: string): { clause: string; local: string } {
  if (imported !== identifierOf(command)) return { clause: imported, local: imported };
  return { clause: `${imported} as _${imported}`, local: `_${imported}` };
}
