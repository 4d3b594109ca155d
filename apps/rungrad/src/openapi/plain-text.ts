import { decodeHTMLStrict } from "entities/decode";
import { getDefaults, Lexer, type MarkedToken, type Token } from "marked";
import { asText } from "./read/node.js";
import { remembered } from "./remembered.js";

/** Most texts have none of this, and need no parsing. */
const MARKUP = /\]\(|\*\*|\[!|<[a-z]|&#?\w+;|\\_/i;
/** GitHub's `> [!NOTE]`, and the quote that it starts. */
const ALERT = /^> \[!([A-Z]+)\](.*(?:\r?\n>.*)*)/gm;
const HREF = /\shref\s*=\s*(["']?)(.*?)\1[\s>]/is;

// Kinds of white space that stand for a break, until `breakFor` has seen the space around them.
const PARAGRAPH = "\u2029";
const LINE = "\u2028";
const ITEM = "\v";

/** What stands for the start and the end of an element. Any other tag may be a placeholder or sample XML, and stays. */
const ELEMENTS: [names: RegExp, start: string, end: string][] = [
  [/^(p|div|pre|[uod]l|h\d|note|important)$/i, PARAGRAPH, PARAGRAPH],
  [/^(li|dt)$/i, ITEM, ""],
  [/^br$/i, LINE, LINE],
  [/^code$/i, "`", "`"],
  [/^(a|b|i|em|strong|span|dd)$/i, "", ""],
];

/**
 * A description in CommonMark or HTML as text for a terminal. Only inline markup is parsed, since Markdown's lists,
 * tables and code read well as they were written.
 */
export function plainText(value: unknown): string | undefined {
  const description = asText(value);
  return description && MARKUP.test(description) ? withoutMarkup(description) : description;
}

const withoutMarkup = remembered((description: string): string => {
  const unquoted = description.replace(ALERT, (_, kind, quote) => `${kind}: ${quote.replace(/^> ?/gm, "").trim()}`);
  const tokens = Lexer.lexInline(unquoted, { ...getDefaults(), gfm: false });
  return textOf(tokens, description)
    .replace(/\s{2,}|[^\S ]/g, breakFor)
    .trim();
});

function textOf(tokens: Token[], description: string): string {
  let anchorUrl: string | undefined;
  const pieces = (tokens as MarkedToken[]).map((token, index) => {
    const { raw } = token;
    const before = tokens[index - 1]?.raw ?? "";
    switch (token.type) {
      case "text":
        return decodeHTMLStrict(raw);
      case "link":
        // `<owner:repo>` is a link to the parser.
        if (raw.startsWith("<")) return raw;
        return token.text === token.href ? token.href : `${textOf(token.tokens, description)} (${token.href})`;
      case "em":
        // The asterisks may be those of `2*3*4`, and are easy to read anyway.
        return raw[0] + textOf(token.tokens, description) + raw[0];
      case "strong":
        // `__proto__`, a glob and `2**3` only look bold.
        return /^\*\*[^/.]/.test(raw) && !/\d$/.test(before) ? textOf(token.tokens, description) : raw;
      case "escape":
        // Other backslashes are as often those of a regular expression.
        return raw === "\\_" ? "_" : raw;
      case "html":
        if (/^<a[\s>]/i.test(raw)) anchorUrl = HREF.exec(raw)?.[2];
        if (anchorUrl && anchorUrl !== before && /^<\/a>/i.test(raw)) return ` (${decodeHTMLStrict(anchorUrl)})`;
        return tagText(raw, description);
      default:
        return raw;
    }
  });
  return pieces.join("");
}

function tagText(tag: string, description: string): string {
  const [, slash, name = ""] = /^<(\/?)([^\s/>]+)/.exec(tag) ?? [];
  const element = ELEMENTS.find(([names]) => names.test(name));
  if (!element) return tag;
  // With no end tag, the `<code>` of `?code=<code>` is a placeholder.
  const isElement = /^(p|br|li)$/i.test(name) || description.includes(`</${name}>`);
  if (!isElement) return tag;
  const [, start, end] = element;
  return slash ? end : start;
}

function breakFor(space: string): string {
  if (space.includes(ITEM)) return "\n- ";
  if (space.includes(PARAGRAPH) || space.indexOf(LINE) < space.lastIndexOf(LINE)) return "\n\n";
  return space.includes(LINE) && !/\n\s*\n/.test(space) ? "\n" : space.replace(LINE, "");
}
