import { escapeLine } from "@rungrad/envelope";
import { textsOf } from "../../model/given.js";
import type { RoutedRun } from "../../pipeline/run.js";
import type { Listing } from "../listing.js";
import { complete, type Offer } from "./candidates.js";
import { splitLine } from "./typed-line.js";

/**
 * Answers a completion script. The first line is `values`, `file` or `directory`; each further line is one value, in
 * the form that the shell wants. A script therefore never evaluates anything.
 */
export async function completionListing(run: RoutedRun): Promise<Listing> {
  const lines = await answerLines(run);
  return {
    command: "__complete",
    data: async () => lines,
    text: async () => `${lines.join("\n")}\n`,
    isDocument: true,
  };
}

async function answerLines(run: RoutedRun): Promise<string[]> {
  const [shell = "", line = "", word = ""] = textsOf([...run.given.args.values()].flat());
  const { words, typed, quote, isRedirected } = splitLine(line, shell, run.host.env);
  if (isRedirected) return ["file"];
  // Variables may be set before the tool's name.
  const before = words.slice(words.findIndex((first) => !/^\w+=/.test(first)) + 1);

  const completion = await complete(run, before, typed);
  if (!Array.isArray(completion)) return [completion];

  const clean = (text = "") => escapeLine(run.host.redactor.redact(text));
  // Bash replaces only the text after the last `=`, `:` or opening quote, which it passes as `word`.
  const kept = splitLine(line.slice(0, line.length - word.length), shell).typed;
  const lines = completion
    .filter(({ value }) => value !== "" && value.startsWith(typed) && clean(value) === value)
    .map(({ value, description }) => ({ value, description: clean(description) }))
    .map((offer) => (shell === "bash" ? quoteForBash(offer.value.slice(kept.length), quote) : described(offer, shell)));
  return ["values", ...new Set(lines)];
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
