/** The name under which a command is exported. The suffix keeps `delete` and `new` from being keywords. */
export function identifierOf(name: string): string {
  return `${name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())}Command`;
}

export function commandSource(tool: string, path: readonly string[]): string {
  const name = path.at(-1) ?? "";
  return `import { defineCommand } from "@rungrad/core";

export const ${identifierOf(name)} = defineCommand({
  name: "${name}",
  summary: "Say what ${path.join(" ")} does",
  flags: { message: { type: "string", default: "Hello", description: "What to answer" } },
  examples: [${JSON.stringify(`${tool} ${path.join(" ")} --message Hi --json`)}],
  run: ({ flags }) => ({ message: flags.message }),
});
`;
}

export function groupSource(name: string, child: string): string {
  return `import { defineGroup } from "@rungrad/core";
import { ${identifierOf(child)} } from "./${name}/${child}.js";

export const ${identifierOf(name)} = defineGroup({
  name: "${name}",
  summary: "Say what the ${name} commands do",
  commands: [${identifierOf(child)}],
});
`;
}
