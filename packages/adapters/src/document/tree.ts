import type { CommandEntry } from "@rungrad/manifest";

/** A command as an adapter reads it. `name` is its last word, and `usage` is a whole line that its author wrote. */
export interface CommandNode extends Omit<CommandEntry, "usage"> {
  usage?: string;
  commands: CommandNode[];
  /** The words that lead on to another command if they follow this one, with those of hidden commands. */
  subcommandWords?: string[];
}

/** Users cannot name a nameless or hidden default command, so what it takes is what its parent takes. */
export function withDefault(parent: CommandNode, child: CommandNode): CommandNode {
  return {
    ...parent,
    group: false,
    summary: parent.summary || child.summary,
    description: parent.description || child.description,
    usage: parent.usage ?? child.usage,
    args: child.args?.length ? child.args : parent.args,
    flags: [...child.flags, ...parent.flags],
    passThrough: child.passThrough,
    examples: [...(parent.examples ?? []), ...(child.examples ?? [])],
    epilogue: paragraphs(parent.epilogue, child.epilogue),
    commands: [...parent.commands, ...child.commands],
    subcommandWords: [...(parent.subcommandWords ?? []), ...(child.subcommandWords ?? [])],
  };
}

export function paragraphs(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}

/** Parts a command's text into a line for lists and the rest, unless it has a summary of its own. */
export function proseOf(text = "", summary = ""): Pick<CommandNode, "summary" | "description"> {
  const whole = text.trim();
  if (summary) return { summary, description: whole === summary ? undefined : whole };
  const [first, ...rest] = whole.split(/\r?\n/);
  // A line that ends in the middle of a sentence was only wrapped.
  const end = /^\s*[a-z]/.test(rest[0] ?? "") ? rest.findIndex((line) => line.trim() === "") : 0;
  const wrapped = rest.splice(0, end < 0 ? rest.length : end);
  return { summary: [first, ...wrapped].map((line) => line?.trim()).join(" "), description: dedented(rest.join("\n")) };
}

export function dedented(text: string): string {
  const lines = text.split(/\r?\n/).map((line) => line.trimEnd());
  const indent = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), text.length);
  return lines
    .map((line) => line.slice(indent))
    .join("\n")
    .replace(/^\n+/, "")
    .trimEnd();
}

/** An example as shell text, with what it does as a comment. */
export function exampleOf(command: string, explanation = ""): string {
  const line = dedented(command).replace(/^\$ /gm, "");
  const comment = dedented(explanation).replace(/^(?=.)/gm, "# ");
  if (!comment) return line;
  return `${line}${comment}`.includes("\n") ? `${comment}\n${line}` : `${line}  ${comment}`;
}
