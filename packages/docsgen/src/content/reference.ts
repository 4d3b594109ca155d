import { createHash } from "node:crypto";
import { type CommandEntry, hasContract, mcpToolsOf, type Surface } from "@rungrad/manifest";

/** A surface, indexed for writing pages about it. */
export interface Reference extends Surface {
  root: CommandEntry;
  /** The names of the commands that are offered over MCP. */
  mcpTools: Set<string>;
  hasContract: boolean;
  /** The full command, tool name first. */
  titleOf(command: string): string;
  childrenOf(command: string): CommandEntry[];
  /** A file name without its extension, unique even where case is ignored. Unknown commands have none. */
  slugOf(command: string): string | undefined;
}

const MAX_SLUG_LENGTH = 120;

export function toReference(surface: Surface): Reference {
  const [root, ...others] = surface.commands;
  if (!root) throw new TypeError("The manifest lists no commands.");
  const titleOf = (command: string) => `${surface.name} ${command}`.trim();

  const slugs = slugsOf(surface);
  const children = new Map<string, CommandEntry[]>(surface.commands.map(({ name }) => [name, []]));
  for (const command of others) (children.get(parentOf(command.name)) ?? children.get(""))?.push(command);
  return {
    ...surface,
    root,
    mcpTools: mcpToolsOf(surface),
    hasContract: hasContract(surface),
    titleOf,
    childrenOf: (command) => children.get(command) ?? [],
    slugOf: (command) => slugs.get(command),
  };
}

const parentOf = (command: string) => command.split(" ").slice(0, -1).join(" ");

/**
 * Commands that would share a slug, as `a b` and `a-b` would, each get a hash. If one kept the plain slug, it would take
 * over the other's page and prose when that is added or removed.
 */
function slugsOf({ name: tool, commands }: Surface): Map<string, string> {
  // With the tool's slug in front, no command's page can be taken for an index, a README or an error page.
  const plainOf = (name: string) => slugify(`${slugify(tool)} ${name}`);
  // A name in another script adds nothing to its group's slug, which stays the group's.
  const hasOwnSlug = (name: string) => name === "" || plainOf(name) !== plainOf(parentOf(name));
  const owners = new Map<string, string | undefined>();
  for (const { name } of commands) {
    const plain = plainOf(name);
    if (hasOwnSlug(name)) owners.set(plain, owners.has(plain) ? undefined : name);
  }
  const hashOf = (name: string) => createHash("sha256").update(name).digest("hex").slice(0, 8);
  return new Map(
    commands.map(({ name }) => {
      const plain = plainOf(name);
      return [name, owners.get(plain) === name ? plain : `${plain}-${hashOf(name)}`];
    }),
  );
}

/** Only letters, digits, `_` and `-` remain, so no name can lead out of a folder or into markup. */
export function slugify(text: string): string {
  const words = text.toLowerCase().match(/[a-z0-9_]+/g) ?? ["tool"];
  return words.join("-").slice(0, MAX_SLUG_LENGTH);
}
