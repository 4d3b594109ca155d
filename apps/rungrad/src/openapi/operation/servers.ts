import type { Document } from "../read/document.js";
import { asList, asNode, asText, below } from "../read/node.js";
import type { Entry } from "./entries.js";

/** The first server's URL, with the defaults of its variables filled in. It may be relative. */
export function firstServer({ url: from, notes }: Document, servers: unknown, ownerPlace: string): string | undefined {
  const place = below(ownerPlace, "servers", 0);
  const { url, variables } = asNode(asList(servers)[0]);
  const template = asText(url)?.trim();
  if (!template) return undefined;
  const filled = template.replace(/\{([^{}]+)\}/g, (whole, name: string) => {
    const variable = asNode(asNode(variables)[name]);
    return String(variable.default ?? asList(variable.enum)[0] ?? whole);
  });
  if (filled !== template)
    notes.push({ place, message: `${template} is ${filled} by default. --api-url gives another.` });
  if (filled.includes("{")) return filled;
  const absolute =
    from.protocol === "file:" ? filled.replace(/^\/\//, "https://") : (URL.parse(filled, from.href)?.href ?? filled);
  return absolute.replace(/\/+$/, "");
}

export const isUsable = (url: string | undefined): url is string =>
  url !== undefined && /^https?:\/\/[^{}]+$/i.test(url) && URL.canParse(url);

/** The server that an operation or its path names, if it is not the document's. */
export function ownServer(document: Document, entry: Entry, baseUrl: string | undefined): string | undefined {
  const { node, item, url, place } = entry;
  const written =
    firstServer(document, node.servers, place) ?? firstServer(document, item.servers, below("#/paths", url));
  if (written === undefined) return undefined;
  const server = isUsable(written) || !baseUrl ? written : URL.parse(written, baseUrl)?.href;
  if (baseUrl && isUsable(server)) return server === baseUrl ? undefined : server;
  document.notes.push({ place, message: `Its own server, ${written}, is not used. --api-url gives it.` });
  return undefined;
}
