import {
  findRoute,
  type GivenValue,
  isRunnable,
  memoryHost,
  parse,
  type Tree,
  usageError,
  validate,
} from "@rungrad/core/host";
import { messageOf } from "@rungrad/envelope";
import shell from "shell-quote";

/** Stands for a variable, a substitution or a `<placeholder>`, which may hold anything. */
const EXPANSION = "‹value›";

/** What is wrong with an example, if anything. It is routed, parsed and validated, but never run. */
export async function exampleFault(tree: Tree, example: string): Promise<string | undefined> {
  try {
    const calls = commandsIn(example).filter(([name]) => name === tree.cli.name);
    if (calls.length === 0) return `It does not call ${tree.cli.name}.`;
    for (const [, ...argv] of calls) await check(tree, argv);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

async function check(tree: Tree, argv: readonly string[]): Promise<void> {
  const routing = await findRoute(tree, argv);
  const { route } = routing;
  const { given, problem } = parse(argv, routing);
  if (problem) throw await usageError(problem, route);
  if (given.flags.has("help")) return;
  const { builtin, args, endless } = route.command;
  if (!isRunnable(route.command)) throw await usageError({ kind: "missing-command" }, route);
  if (endless && given.flags.has("json")) throw new Error("An endless command takes --jsonl, and not --json.");

  const flags = new Map(route.flags);
  for (const [name, flag] of flags) {
    // The reader's environment or config may supply a required flag.
    if (flag.env || flag.config || builtin) flags.set(name, { ...flag, required: false });
    if (!given.flags.get(name)?.some(isUnknown)) continue;
    flags.set(name, { type: "string", multiple: true, excludes: flag.excludes, needs: flag.needs });
    given.flags.set(name, [{ text: EXPANSION }]);
  }
  const known = args?.filter(({ name }) => !given.args.get(name)?.some(isUnknown));
  await validate({ route, given, host: memoryHost() }, { flags, args: known });
}

/** The reader's files and variables are not here to be read. */
function isUnknown(value: GivenValue): boolean {
  return "file" in value || ("text" in value && value.text.includes(EXPANSION));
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
