import { escapeControls } from "@rungrad/envelope";
import type { Session } from "./host.js";

/** Writes a call as a POSIX shell would need it typed, with the given flags in place of its own. */
export function commandLine({ tool, route, given, host }: Session, flags: ReadonlyMap<string, string[]>): string {
  const options = [...flags].flatMap(([name, texts]) => {
    if (route.flags.get(name)?.type === "boolean") return `--${name}`;
    return texts.flatMap((text) => (text.startsWith("-") ? `--${name}=${text}` : [`--${name}`, text]));
  });
  const values = (route.command.args ?? []).flatMap(({ name }) => given.args.get(name) ?? []);
  const needsDivider = values.some((value) => value.startsWith("-") || route.command.commands);
  const rest = needsDivider ? [...options, "--", ...values] : [...values, ...options];
  return [tool.name, ...route.path, ...rest.map(host.redactor.redact)].map(quote).join(" ");
}

function quote(word: string): string {
  if (/^[\w%+,./:@-][\w%+,./:=@-]*$/.test(word)) return word;
  if (escapeControls(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
  // Control characters are never printed raw, and only $'...' can spell them.
  const bytes = [...Buffer.from(word)].map((byte) => {
    const character = String.fromCharCode(byte);
    return /[\w .-]/.test(character) ? character : `\\${byte.toString(8).padStart(3, "0")}`;
  });
  return `$'${bytes.join("")}'`;
}
