import { isRunnable, parse, route, type Tool, usageError, validate } from "@rungrad/core/host";
import { messageOf } from "@rungrad/envelope";
import shell from "shell-quote";
import { memoryHost } from "../memory-host.js";

/** What a variable, a substitution or a `<placeholder>` is taken to hold. It passes as a string and as a number. */
const EXPANSION = "1";

/** What is wrong with an example, if anything. It is routed, parsed and validated, but never run. */
export async function exampleFault(tool: Tool, example: string): Promise<string | undefined> {
  try {
    const calls = commandsIn(example).filter(([name]) => name === tool.name);
    if (calls.length === 0) return `It does not call ${tool.name}.`;
    for (const [, ...argv] of calls) await check(tool, argv);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

async function check(tool: Tool, argv: readonly string[]): Promise<void> {
  const found = await route(tool, argv);
  const { given, problem } = parse(argv, found);
  if (problem) throw await usageError(problem, tool, found);
  if (given.flags.has("help")) return;
  const { builtin, args } = found.command;
  if (!isRunnable(found.command)) throw await usageError({ kind: "missing-command" }, tool, found);

  // The reader's environment or config may supply a required flag.
  const flags = new Map(found.flags);
  for (const [name, flag] of flags)
    if (flag.env || flag.config || builtin) flags.set(name, { ...flag, required: false });
  await validate({ tool, route: found, given, json: false, host: memoryHost() }, { flags, args });
}

/** The simple commands of a shell line, without their variable assignments and redirections. */
function commandsIn(line: string): string[][] {
  const plain = line
    .replaceAll("\\\n", " ")
    .replace(/\$\([^()]*\)|<[\w-]+>/g, EXPANSION)
    .replace(/\s\d(?=>)/g, " ");
  const commands: string[][] = [[]];
  let isRedirected = false;
  for (const token of shell.parse(plain, () => EXPANSION)) {
    const words = commands.at(-1) as string[];
    const word = typeof token === "string" ? token : "pattern" in token ? token.pattern : undefined;
    const operator = typeof token === "object" && word === undefined && "op" in token ? token.op : "";
    if (word !== undefined && !isRedirected && (words.length > 0 || !/^\w+=/.test(word))) words.push(word);
    isRedirected = /[<>]/.test(operator);
    if (operator && !isRedirected) commands.push([]);
  }
  return commands;
}
