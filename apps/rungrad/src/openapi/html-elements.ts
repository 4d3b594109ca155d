import type { MarkedToken, Token } from "marked";

/** How the HTML tags among some Markdown tokens belong together. */
export interface Elements {
  /** The other tag of each element that has both. */
  partners: Map<Token, Token>;
  /** All that stands inside a `<code>` or a `<pre>`. */
  inCode: Set<Token>;
}

/** A tag's name, in small letters, and which end of an element it is. */
export function readTag(tag: string): { name: string; isEnd: boolean } {
  const [, slash, name = ""] = /^<(\/?)([^\s/>]+)/.exec(tag) ?? [];
  return { name: name.toLowerCase(), isEnd: slash === "/" };
}

/** An end tag belongs to the nearest start of its name, even where the parser took the two for parts of other markup. */
export function findElements(tokens: Token[]): Elements {
  const elements: Elements = { partners: new Map(), inCode: new Set() };
  const all = flattened(tokens);
  const openByName = new Map<string, { tag: Token; index: number }[]>();
  for (const [index, tag] of all.entries()) {
    if (tag.type !== "html" || tag.raw.endsWith("/>")) continue;
    const { name, isEnd } = readTag(tag.raw);
    const open = openByName.get(name) ?? [];
    openByName.set(name, open);
    if (!isEnd) open.push({ tag, index });
    const start = isEnd && open.pop();
    if (!start) continue;
    elements.partners.set(start.tag, tag).set(tag, start.tag);
    if (name === "code" || name === "pre")
      for (const inner of all.slice(start.index, index)) elements.inCode.add(inner);
  }
  return elements;
}

function flattened(tokens: Token[]): Token[] {
  return (tokens as MarkedToken[]).flatMap((token) =>
    "tokens" in token && token.tokens ? [token, ...flattened(token.tokens)] : token,
  );
}
