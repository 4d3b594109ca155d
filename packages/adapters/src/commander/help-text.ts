import { format, stripVTControlCharacters } from "node:util";
import { type CommandNode, dedented, exampleOf, paragraphs } from "../document/tree.js";
import { replacing } from "../replacing.js";
import type { Command } from "./internals.js";

/** A heading, and all lines up to the next one that is indented no further. */
const EXAMPLES = /^( *)examples?(?: calls?)?:?\n((?:\1(?: +|[$#] ).*(?:\n|$)|\n)+)/im;

/** The examples and notes that a program adds after its help. commander has these only as listeners that print. */
export function addedHelpOf(command: Command): Pick<CommandNode, "examples" | "epilogue"> {
  const events = ["afterHelp", "--help", "afterAllHelp"];
  const text = paragraphs(...events.map((event) => dedented(printedOn(command, event))));
  const section = EXAMPLES.exec(text);
  if (!section) return { epilogue: text };
  return { examples: examplesIn(dedented(section[2] ?? "")), epilogue: dedented(text.replace(section[0], "")) };
}

function printedOn(command: Command, event: string): string {
  let printed = "";
  const write = (text: unknown) => {
    printed += String(text);
    return true;
  };
  const log = (...parts: unknown[]) => write(`${format(...parts)}\n`);
  const exit = () => {
    throw new Error("The listener has printed all that it will.");
  };
  const emit = () => command.emit(event, { error: false, command, write });
  try {
    replacing(process, { exit }, () =>
      replacing(console, { log, info: log }, () => replacing(process.stdout, { write }, emit)),
    );
  } catch {
    // The definitions hold with or without the notes, so a listener that fails costs only the rest of its text.
  }
  return stripVTControlCharacters(printed);
}

/** Where some lines have a prompt, the others are words about them, or their output. */
function examplesIn(section: string): string[] {
  const lines = section.split(/(?<!\\)\n/).flatMap((line) => line.trim().replace(/^%?> /, "$ ") || []);
  const hasPrompts = lines.some((line) => line.startsWith("$ "));
  const examples: string[] = [];
  let words: string[] = [];
  for (const line of lines) {
    if (hasPrompts ? !line.startsWith("$ ") : line.startsWith("#")) words.push(line.replace(/^# */, ""));
    else {
      examples.push(exampleOf(line, words.join("\n")));
      words = [];
    }
  }
  return words.length > 0 ? [...examples, words.map((line) => `# ${line}`).join("\n")] : examples;
}
