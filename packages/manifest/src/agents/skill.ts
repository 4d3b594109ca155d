import type { CommandEntry } from "../schema/description.js";
import { effectOf, type Surface } from "../surface.js";
import { adviceOf } from "./advice.js";
import { code, flattened, plain } from "./markdown.js";

/** A skill stays short. Past this many commands it lists the top level, and past this many of those, only names. */
const MAX_LINES = 30;
const MAX_NAMES = 100;
/** The limits of the Agent Skills format. */
const MAX_NAME_LENGTH = 64;
const MAX_DESCRIPTION_LENGTH = 1024;

/** An agent's manual for a tool. */
export interface Skill {
  /** The name that the folder of its `SKILL.md` must have. */
  name: string;
  content: string;
}

/** Writes a tool's `SKILL.md`: how to drive it, and how to ask it for the rest. */
export function skillOf(surface: Surface): Skill {
  const words = surface.name.toLowerCase().match(/[a-z0-9]+/g) ?? ["tool"];
  const name = words.join("-").slice(0, MAX_NAME_LENGTH).replace(/-$/, "");
  // Some agents refuse a description with what looks like a tag.
  const about = flattened(`Use the ${surface.name} command-line tool: ${surface.commands[0]?.summary ?? ""}`)
    .replace(/[<>]/g, "")
    .slice(0, MAX_DESCRIPTION_LENGTH)
    .replace(/\p{Cs}$/u, "");
  const isText = /^[a-z]/.test(name) && !/^(true|false|null|yes|no|on|off|y|n)$/.test(name);
  const exitCodes = Object.entries(surface.contract?.exitCodes ?? {});
  const parts = [
    // Some readers end the front matter at any three dashes.
    `---\nname: ${isText ? name : `"${name}"`}\ndescription: ${JSON.stringify(about.replace(/-{3,}/g, "--"))}\n---\n`,
    `# ${plain(surface.name)}\n`,
    `## How to use it\n\n${adviceOf(surface)}`,
    `## Commands\n\n${commandList(surface)}`,
    exitCodes.length > 0 &&
      `## Exit codes\n\n${exitCodes.map(([exitCode, meaning]) => `- ${code(exitCode)}: ${plain(meaning)}\n`).join("")}`,
  ];
  return { name, content: parts.filter(Boolean).join("\n") };
}

function commandList(surface: Surface): string {
  const all = surface.commands.filter(({ group }) => !group);
  const listed = all.length <= MAX_LINES ? all : surface.commands.filter(({ name }) => /^\S+$/.test(name));
  if (listed.length <= MAX_LINES) return listed.map((command) => commandLine(surface, command)).join("");
  const names = listed.slice(0, MAX_NAMES).map(({ name }) => code(name));
  return `There are ${all.length}, under ${names.join(", ")}${listed.length > MAX_NAMES ? " and more" : ""}.\n`;
}

/** Every line has its marks, since one without would be taken for a command that only reads. */
function commandLine(surface: Surface, command: CommandEntry): string {
  const marks = [
    command.group ? "a group of commands" : effectOf(surface, command),
    command.effectsDependOnInput && "depending on the input",
    command.endless ? "endless" : command.output === "items" && "streams items",
    command.output === "raw" && "raw output",
    command.stdin && "reads stdin",
    command.passThrough && "passes words through",
    command.deprecated !== undefined && "deprecated",
  ];
  const title = code(`${surface.name} ${command.name}`);
  return `- ${title}: ${plain(command.summary ?? "")} (${marks.filter(Boolean).join(", ")})\n`;
}
