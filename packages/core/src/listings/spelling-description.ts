import type { Spelling } from "../model/spellings.js";

/** What one way to write a flag does. */
export function spellingDescription({ text, name, flag, form }: Spelling): string | undefined {
  if (form === "file") return `Read --${name} from a file, or from stdin for -`;
  if (form === "negation") return flag.type === "boolean" ? `Turn --${name} off` : `Clear --${name}`;
  return text === `--${name}` ? flag.description : `The same as --${name}`;
}
