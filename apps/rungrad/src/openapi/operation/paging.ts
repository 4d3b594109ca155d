import type { Paging } from "@rungrad/openapi";
import type { Shape, Shapes } from "../schema/shape.js";
import { kebab } from "../words.js";
import type { Answer } from "./answer.js";
import type { Entry } from "./entries.js";

// All names are compared in kebab case.
const CURSOR_PARAMETER =
  /^((page|next|next-page|pagination|continuation)-(token|cursor)|(start-)?cursor|continue|marker|after|page)$/;
const CURSOR_FIELD = /^((next|next-page|continuation)-(token|cursor|marker)|continue|end-cursor)$/;
const NEXT_URL = /^(odata-)?next(-page)?-(link|url|uri)$/;
const MORE_FIELD = /^has-(more|next(-page)?)$/;
const PAGE_PARAMETER = /^page(-(number|num|no))?$/;
const OFFSET_PARAMETER = /^(offset|skip|start-at|page-offset)$/;
/** The lists that stand beside the one that was asked for. */
const SIDE_LIST = /^(errors|warnings|messages|links)$/;
/** The fields around a list that only tell of the list, so that nothing is lost when only its items are given. */
const ABOUT_THE_LIST =
  /(^|-)(total|count|pages?|paging|pagination|next|prev|previous|cursors?|marker|offset|limit|links?|meta|metadata|continuation|odata)(-|$)|^(kind|object|url|href|self|ok|success|etag|api-version|has-more|incomplete-results|size|start|start-at|max-results|is-last|first|last)$/;

/** Recognises the common ways of paging. Where it is not sure, the command gives one page, and has the page's flags. */
export function pagingOf(shapes: Shapes, entry: Entry, { shape, hasLinkHeader }: Answer): Paging | undefined {
  const items = shape && listIn(shapes, shape);
  if (!shape || items === undefined) return undefined;
  const parameter = (pattern: RegExp) =>
    entry.parameters.find((one) => one.in === "query" && pattern.test(kebab(one.name)));
  const field = (pattern: RegExp, holds?: (found: Shape) => boolean) => fieldIn(shapes, shape, items, pattern, holds);
  const common = { items: items || undefined, more: field(MORE_FIELD) };

  if (hasLinkHeader) return { by: "link", items: common.items };
  const nextUrl = field(NEXT_URL) ?? field(/^next$/, ({ about }) => /^ur[il]/.test(String(about.format)));
  if (nextUrl) return { by: "url", next: nextUrl, ...common };

  const cursor = parameter(CURSOR_PARAMETER);
  const isText = cursor && shapes(cursor.node.schema).types.includes("string");
  const next = isText && field(cursor.name === "page" ? /^next-page$/ : CURSOR_FIELD);
  if (cursor && next) return { by: "cursor", parameter: cursor.name, next, ...common };
  const after = parameter(/^starting-after$/);
  if (after && common.more) return { by: "cursor", parameter: after.name, last: "id", ...common };

  const numbered = parameter(PAGE_PARAMETER) ?? parameter(OFFSET_PARAMETER);
  const { types, about } = shapes(numbered?.node.schema);
  if (!numbered || !types.some((type) => type === "integer" || type === "number")) return undefined;
  if (!PAGE_PARAMETER.test(kebab(numbered.name))) return { by: "offset", parameter: numbered.name, ...common };
  const startsAtZero = about.default === 0 || /\b(0|zero)[- ](based|indexed)/i.test(String(numbered.node.description));
  return { by: "page", parameter: numbered.name, first: startsAtZero ? 0 : undefined, ...common };
}

/** The field that holds an answer's list. It is empty if the answer is the list. */
function listIn(shapes: Shapes, { types, fields }: Shape): string | undefined {
  if (types.length === 1 && types[0] === "array") return "";
  if (types.includes("array")) return undefined;
  const others = [...fields].filter(([name]) => !SIDE_LIST.test(kebab(name)));
  const lists = others.filter(([, field]) => shapes(field).types.includes("array"));
  const [name] = lists[0] ?? [];
  const isAlone = others.every(([other]) => other === name || ABOUT_THE_LIST.test(kebab(other)));
  return lists.length === 1 && isAlone ? name : undefined;
}

/** Looks among an answer's fields, and one level down. */
function fieldIn(shapes: Shapes, { fields }: Shape, list: string, pattern: RegExp, holds = (_: Shape) => true) {
  const matchIn = (among: Shape["fields"]) =>
    [...among].find(
      ([name, field]) => pattern.test(kebab(name)) && shapes(field).fields.size === 0 && holds(shapes(field)),
    )?.[0];
  const own = matchIn(fields);
  if (own) return own;
  for (const [name, field] of fields) {
    const inner = name !== list && matchIn(shapes(field).fields);
    if (inner) return `${name}.${inner}`;
  }
  return undefined;
}
