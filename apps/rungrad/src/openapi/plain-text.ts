import { decodeHTMLStrict } from "entities/decode";
import { getDefaults, Lexer, type MarkedToken, type Token } from "marked";
import { type Elements, findElements, readTag } from "./html-elements.js";
import { asText } from "./read/node.js";
import { remembered } from "./remembered.js";

/** Most texts have none of this, and need no parsing. */
const MARKUP = /\]\(|\*\*|\[!|<[a-z]|&#?\w+;|\\_/i;
/** GitHub's `> [!NOTE]`, and the quote that it starts. */
const ALERT = /^> \[!([A-Z]+)\](.*(?:\r?\n>.*)*)/gm;
const HREF = /\shref\s*=\s*(["']?)(.*?)\1[\s>]/is;
/** What a link can lead to. The parser also sees a link in a regular expression, such as `[a-z]([-a-z]*[a-z])?`. */
const ADDRESS = /^(https?:|mailto:|[/#]|[^[\]|*\\^]*$)/;

// Kinds of white space that stand for a break, until `breakFor` has seen the space around them.
const PARAGRAPH = "\u2029";
const LINE = "\u2028";
const ITEM = "\v";

/** What stands for the start and the end of an element. Any other tag may be a placeholder or sample XML, and stays. */
const ELEMENTS: [names: RegExp, start: string, end: string][] = [
  [/^(p|div|pre|[uod]l|h\d|note|important)$/, PARAGRAPH, PARAGRAPH],
  [/^(li|dt)$/, ITEM, ""],
  [/^br$/, LINE, LINE],
  [/^dd$/, LINE, ""],
  [/^code$/, "`", "`"],
  [/^(a|b|i|em|strong|span)$/, "", ""],
];
const NEEDS_NO_END = /^(p|br|li)$/;

/**
 * A description in CommonMark or HTML as text for a terminal. Only inline markup is parsed, since Markdown's lists,
 * tables and code read well as they were written.
 */
export function plainText(value: unknown): string | undefined {
  const description = asText(value);
  return description && MARKUP.test(description) ? asText(withoutMarkup(description)) : description;
}

const withoutMarkup = remembered((description: string): string => {
  const unquoted = description.replace(ALERT, (_, kind, quote) => `${kind}: ${quote.replace(/^> ?/gm, "").trim()}`);
  const tokens = Lexer.lexInline(unquoted, { ...getDefaults(), gfm: false });
  return textOf(tokens, findElements(tokens))
    .replace(/\s{2,}|[^\S ]/g, breakFor)
    .trim();
});

function textOf(tokens: Token[], elements: Elements): string {
  const pieces = (tokens as MarkedToken[]).map((token, index) => {
    const { raw } = token;
    const before = tokens[index - 1]?.raw ?? "";
    const isInCode = elements.inCode.has(token);
    switch (token.type) {
      case "text":
        return decodeHTMLStrict(raw);
      case "link":
        // `<owner:repo>` is a link to the parser.
        if (raw.startsWith("<")) return raw;
        if (isInCode || !ADDRESS.test(token.href)) return decodeHTMLStrict(raw);
        return token.text === token.href ? token.href : `${textOf(token.tokens, elements)} (${token.href})`;
      case "em":
        // The asterisks may be those of `2*3*4`, and are easy to read anyway.
        return raw[0] + textOf(token.tokens, elements) + raw[0];
      case "strong": {
        // `__proto__`, a glob and `2**3` only look bold.
        const isBold = !isInCode && /^\*\*[^/.]/.test(raw) && !/\d$/.test(before);
        const mark = isBold ? "" : raw.slice(0, 2);
        return mark + textOf(token.tokens, elements) + mark;
      }
      case "escape":
        // Other backslashes are as often those of a regular expression.
        return raw === "\\_" && !isInCode ? "_" : raw;
      case "html":
        return tagText(raw, elements.partners.get(token)?.raw, before);
      default:
        return raw;
    }
  });
  return pieces.join("");
}

function tagText(tag: string, partner: string | undefined, before: string): string {
  const { name, isEnd } = readTag(tag);
  const element = ELEMENTS.find(([names]) => names.test(name));
  if (!element) return tag;
  // A `<code/>` is empty, and with no end tag the `<code>` of `?code=<code>` is a placeholder.
  if (!partner && !isEnd && !NEEDS_NO_END.test(name)) return tag.endsWith("/>") ? "" : tag;
  const url = name === "a" && isEnd && HREF.exec(partner ?? "")?.[2];
  if (url && url !== before) return ` (${decodeHTMLStrict(url)})`;
  const [, start, end] = element;
  return isEnd ? end : start;
}

function breakFor(space: string): string {
  if (space.includes(ITEM)) return "\n- ";
  if (space.includes(PARAGRAPH) || space.indexOf(LINE) < space.lastIndexOf(LINE)) return "\n\n";
  return space.includes(LINE) && !/\n\s*\n/.test(space) ? "\n" : space.replace(LINE, "");
}
