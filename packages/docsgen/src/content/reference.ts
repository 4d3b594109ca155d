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

  const slugs = new Map<string, string>();
  const taken = new Set<string>();
  for (const { name } of surface.commands) {
    // With the tool's slug in front, no command's page can be taken for an index, a README or an error page.
    const plain = slugify(`${slugify(surface.name)} ${name}`);
    const slug = taken.has(plain) ? `${plain}-${createHash("sha256").update(name).digest("hex").slice(0, 8)}` : plain;
    taken.add(slug);
    slugs.set(name, slug);
  }

  const children = new Map<string, CommandEntry[]>(surface.commands.map(({ name }) => [name, []]));
  for (const command of others) {
    const parent = command.name.split(" ").slice(0, -1).join(" ");
    (children.get(parent) ?? children.get(""))?.push(command);
  }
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

/** Only letters, digits, `_` and `-` remain, so no name can lead out of a folder or into markup. */
export function slugify(text: string): string {
  const words = text.toLowerCase().match(/[a-z0-9_]+/g) ?? ["tool"];
  return words.join("-").slice(0, MAX_SLUG_LENGTH);
}
