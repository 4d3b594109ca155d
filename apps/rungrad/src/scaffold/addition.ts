import { existsSync, readFileSync } from "node:fs";
import { replaceFile } from "@rungrad/config/replace-file";
import { CliError, UsageError } from "@rungrad/core";
import { createFile } from "./files.js";
import { checkName } from "./names.js";
import { register } from "./registration.js";
import { commandSource, groupSource, identifierOf } from "./sources.js";

const CLI_FILE = "src/cli.ts";
const RESERVED = ["describe", "help"];

interface Addition {
  command: string;
  create: Record<string, string>;
  update: { path: string; content: string };
}

const parentOf = (path: readonly string[]) => path.slice(0, -1);
const fileOf = (path: readonly string[]) => (path.length > 0 ? `src/commands/${path.join("/")}.ts` : CLI_FILE);

export function planAddition(words: readonly string[]): Addition {
  const path = words.flatMap((word) => word.trim().split(/\s+/));
  for (const name of path) checkName(name);
  if (RESERVED.includes(path[0] ?? "")) throw new UsageError(`The name "${path[0]}" is reserved.`);
  if (!existsSync(CLI_FILE)) throw cannotRegister(`There is no ${CLI_FILE} here.`, "Run this in a project's root.");
  if (existsSync(fileOf(path))) throw new CliError(`${fileOf(path)} exists already.`, { code: "already_exists" });

  const tool = /\bname:\s*["'`]([^"'`]+)/.exec(readFileSync(CLI_FILE, "utf8").split("defineCli(")[1] ?? "")?.[1];
  if (!tool) throw cannotRegister(`${CLI_FILE} has no defineCli call with a name.`);

  const create = { [fileOf(path)]: commandSource(tool, path) };
  let outermost = path;
  while (!existsSync(fileOf(parentOf(outermost)))) {
    const [group = "", child = ""] = outermost.slice(-2);
    outermost = parentOf(outermost);
    create[fileOf(outermost)] = groupSource(group, child);
  }
  return { command: path.join(" "), create, update: registered(outermost) };
}

export async function writeAddition({ command, create, update }: Addition) {
  for (const [path, content] of Object.entries(create)) createFile(path, content);
  const result = { command, created: Object.keys(create), updated: update.path };
  return replaceFile(update.path, () => ({ content: update.content, result }));
}

/** The file of a new command's parent, as it will be with the command in its list. */
function registered(path: readonly string[]): Addition["update"] {
  const parent = fileOf(parentOf(path));
  const source = readFileSync(parent, "utf8");
  const name = path.at(-1) ?? "";
  const identifier = identifierOf(name);
  if (new RegExp(`\\b${identifier}\\b`).test(source)) {
    throw new CliError(`${parent} has a ${identifier} already.`, { code: "already_exists" });
  }
  let content: string | undefined;
  try {
    content = register(source, identifier, `./${path.at(-2) ?? "commands"}/${name}.js`);
  } catch (error) {
    throw cannotRegister(`${parent} cannot be parsed. ${(error as Error).message}`);
  }
  if (content) return { path: parent, content };
  throw cannotRegister(`${parent} needs exactly one "commands: [...]" list to add ${name} to.`);
}

function cannotRegister(message: string, hint?: string): CliError {
  return new CliError(message, { code: "cannot_register", hint });
}
