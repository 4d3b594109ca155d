import type { Flag } from "./input.js";

/** One way to write a flag. */
export interface Spelling {
  /** With its dashes. */
  text: string;
  name: string;
  flag: Flag;
  /** Whether it gives the flag's value, clears it, or names a file that holds it. */
  form: "value" | "negation" | "file";
}

/** Every way to write a flag, its own name first. The parser, the checks and all listings go by this. */
export function spellingsOf(name: string, flag: Flag): Spelling[] {
  const spellings: Spelling[] = [];
  const add = (text: string, form: Spelling["form"] = "value") => spellings.push({ text, name, flag, form });
  add(`--${name}`);
  if (flag.short !== undefined) add(`-${flag.short}`);
  for (const alias of flag.aliases ?? []) add(`--${alias}`);
  if (flag.negatable) add(`--no-${name}`, "negation");
  if (flag.fromFile) add(`--${name}-file`, "file");
  return spellings;
}

/** The spellings of a set of flags. Of two that are alike, as a command's own `-h` and that of help, the first wins. */
export function spellingTable(flags: ReadonlyMap<string, Flag>): Map<string, Spelling> {
  const table = new Map<string, Spelling>();
  flags.forEach((flag, name) => {
    for (const spelling of spellingsOf(name, flag)) if (!table.has(spelling.text)) table.set(spelling.text, spelling);
  });
  return table;
}

/** Whether a caller is told of a spelling by its long form. */
export function isListed({ text, flag }: Spelling): boolean {
  return text.startsWith("--") && !flag.hidden;
}

/** What one way to write a flag does. */
export function spellingDescription({ text, name, flag, form }: Spelling): string | undefined {
  if (form === "file") return `Read --${name} from a file, or from stdin for -`;
  if (form === "negation") return flag.type === "boolean" ? `Turn --${name} off` : `Clear --${name}`;
  return text === `--${name}` ? flag.description : `The same as --${name}`;
}
