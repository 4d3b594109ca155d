import type { PositionalEntry } from "./schema/description.js";

/**
 * A manifest's `use` line is prose. By convention `<x>` and `X` are required, `[x]` is optional and `...` repeats.
 * `unread` is what else it says, apart from the words that stand for any flag or command.
 */
export function readUseLine(use: string): { args: PositionalEntry[]; unread: string[] } {
  const operands = use.trim().split(/\s+/).slice(1).join(" ");
  const tokens = (operands.match(/\[[^[\]]*\](\.{3})?|<[^<>]*>(\.{3})?|-\S+( <[^<>]*>| [A-Z_]+\b)?|\S+/g) ?? []).filter(
    (token) => !/^\[(flags|options|command)\]|^<command>/.test(token),
  );
  const isUnread = (token: string) => /^\[?-|^[|.]+$/.test(token);
  const args = tokens
    .filter((token) => !isUnread(token))
    .map((token) => ({
      name: token.replace(/[<>[\]]|\.{3}/g, "").trim(),
      type: "string",
      required: !token.startsWith("["),
      variadic: token.includes("..."),
    }));
  return { args, unread: tokens.filter(isUnread) };
}
