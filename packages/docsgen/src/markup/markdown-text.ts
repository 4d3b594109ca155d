import type { Dialect } from "./dialect.js";

const MARKUP = /[\\`*[\]<>{}|~&#$]|(?<![a-z\d])_|_(?![a-z\d])|(?<=www)\.|:(?=\/\/)/;
/** A URL that is a word of its own. The start of `https://example.com/{owner}` leads nowhere. */
const WHOLE_URL = /(?<![^\s("'<])(https?:\/\/[\w#%&+./:=?@~-]*[\w/=-])(?=[.,;:!?)"'>]*(?:\s|$))/;

/** Gives the function that makes text show as it was written. */
export function escaperOf({ escaped, isolated }: Dialect): (text: string) => string {
  const markup = new RegExp(escaped ? `${MARKUP.source}|${escaped.source}` : MARKUP.source, "gi");
  const withBackslashes = (text: string) => text.replace(markup, "\\$&");
  if (!isolated) return withBackslashes;
  const pattern = new RegExp(`(${isolated.source})|${markup.source}`, "gi");
  return (text) => text.replace(pattern, (found, alone) => (alone ? `<span>\\${found}</span>` : `\\${found}`));
}

/** GitHub would link a bare URL with the backslashes of its escapes inside, so each URL becomes a real link. */
export function withLinks(text: string, escapeText: (text: string) => string): string {
  const link = (url: string) => {
    const label = url.replace(/:\/\/(.*)/, (_, rest) => `\\://${escapeText(rest)}`);
    return `[${label}](${url.replaceAll("&", "\\&")})`;
  };
  return text
    .split(WHOLE_URL)
    .map((part, index) => (index % 2 === 1 && canBeFollowed(part) ? link(part) : escapeText(part)))
    .join("");
}

/** Sites refuse to build with a link to `localhost`, or to a pattern such as `http://host:port`. */
function canBeFollowed(url: string): boolean {
  return URL.canParse(url) && new URL(url).hostname !== "localhost";
}

/** Keeps a line from starting a list, a rule, an underlined heading or an MDX import. */
export function escapeLineStart(line: string): string {
  return line
    .trim()
    .replace(/^[-+=:]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2")
    .replace(/^[ie](?=(mport|xport)\b)/, (letter) => `&#${letter.charCodeAt(0)};`);
}
