import { escapeLine, type Reply } from "@rungrad/envelope";
import type { Session } from "../run/host.js";
import { complete, type Offer } from "./candidates.js";
import { splitLine } from "./typed-line.js";

/**
 * Answers a completion script. The first line is `values`, `file` or `directory`; each further line is one value, in
 * the form that the shell wants. A script therefore never evaluates anything.
 */
export async function completionReply(session: Session): Promise<Reply> {
  const [shell = "", line = "", word = ""] = ["shell", "line", "word"].map((name) => session.given.args.get(name)?.[0]);
  const { words, quote } = splitLine(line, shell);
  const typed = words.pop() ?? "";
  // Variables may be set before the tool's name.
  const before = words.slice(words.findIndex((first) => !/^\w+=/.test(first)) + 1);

  const completion = await complete(session, before, typed);
  if (!Array.isArray(completion)) return { stdout: `${completion}\n`, stderr: "", exitCode: 0 };

  const clean = (text = "") => escapeLine(session.host.redactor.redact(text));
  // Bash replaces only the text after the last `=`, `:` or opening quote, which it passes as `word`.
  const kept = splitLine(line.slice(0, line.length - word.length), shell).words.at(-1) ?? "";
  const lines = completion
    .filter(({ value }) => value !== "" && value.startsWith(typed) && clean(value) === value)
    .map(({ value, description }) => ({ value, description: clean(description) }))
    .map((offer) => (shell === "bash" ? quoteForBash(offer.value.slice(kept.length), quote) : described(offer, shell)));
  return { stdout: `${["values", ...new Set(lines)].join("\n")}\n`, stderr: "", exitCode: 0 };
}

function described({ value, description }: Offer, shell: string): string {
  if (shell !== "zsh") return description ? `${value}\t${description}` : value;
  const name = value.replace(/[\\:]/g, "\\$&");
  return description ? `${name}:${description.replaceAll("\\", "\\\\")}` : name;
}

/** Unlike the other shells, bash inserts a value just as it gets it. */
function quoteForBash(text: string, quote: string): string {
  if (quote === "") return text.replace(/[^\w%+,./:=@\x80-\uffff-]/g, "\\$&");
  const inner =
    quote === "'" ? text.replaceAll("'", "'\\''") : text.replace(/["$\\`]/g, "\\$&").replaceAll("!", '"\\!"');
  // Bash closes the quote itself, unless the last character looks like the closing one.
  return inner.endsWith(quote) ? inner + quote : inner;
}
