import type { Security } from "@rungrad/openapi";
import { type Document, followOptional } from "../read/document.js";
import { asList, asNode, asText, below, type Node } from "../read/node.js";
import { cliKeys } from "./cli-keys.js";
import { type Entry, keyOf, type Parameter } from "./entries.js";

/** How an operation is authorised. */
export interface Access {
  required: boolean;
  /** There is none for a bearer token. */
  security?: Security;
  /** The keys that must be sent along with the credential. */
  otherKeys: Parameter[];
}

interface Scheme {
  security?: Security;
  /** The lowest is used where an operation takes several. */
  rank: number;
  place: string;
  description?: string;
}

/** A key in a URL ends up in logs, and a password is worth more than a token. */
const PREFERENCE = ["bearer", "authorization", "header", "basic", "cookie", "query"];

/** Gives the access for an operation's `security`, or without one, for the document's. */
export function accessRules(document: Document): (requirements?: unknown) => Access {
  const declared = Object.entries(asNode(asNode(document.root.components).securitySchemes));
  const schemes = new Map(declared.map(([name, node]) => [name, schemeOf(document, name, node)]));
  const ranked = (names: string[]) =>
    names.flatMap((name) => schemes.get(name) ?? []).sort((one, other) => one.rank - other.rank);

  function accessFor(requirements: unknown, fallback: Security | undefined): Access {
    const ways = asList(requirements).map((way) => ranked(Object.keys(asNode(way))));
    const costOf = (way: Scheme[]) => way.length * PREFERENCE.length + (way[0]?.rank ?? 0);
    const [cheapest = []] = ways.filter((way) => way.length > 0).sort((one, other) => costOf(one) - costOf(other));
    const [first, ...others] = cheapest;
    const required = ways.length > 0 && ways.every((way) => way.length > 0);
    const otherKeys = others.flatMap(({ security, place, description }) => {
      const node = { description, schema: { type: "string", format: "password" } };
      return security && "name" in security ? { in: security.in, name: security.name, place, node } : [];
    });
    return { required, security: first ? first.security : fallback, otherKeys };
  }

  const general = accessFor(document.root.security, ranked([...schemes.keys()])[0]?.security);
  return (requirements) => (Array.isArray(requirements) ? accessFor(requirements, general.security) : general);
}

/** An operation with a secret parameter for each key beside the credential, which it may have declared already. */
export function withOtherKeys(entry: Entry, { otherKeys }: Access): Entry {
  if (otherKeys.length === 0) return entry;
  const parameters = new Map(entry.parameters.map((one) => [keyOf(one), one]));
  for (const key of otherKeys) {
    const declared = parameters.get(keyOf(key)) ?? key;
    parameters.set(keyOf(key), { ...declared, node: { ...declared.node, schema: key.node.schema } });
  }
  return { ...entry, parameters: [...parameters.values()] };
}

function schemeOf(document: Document, name: string, value: unknown): Scheme | undefined {
  const place = below("#/components/securitySchemes", name);
  const node = followOptional(document, value, place);
  const [type, scheme, where] = [node.type, node.scheme, node.in].map((word) => asText(word)?.toLowerCase());
  const rankedAs = (kind: string, security?: Security) => ({
    security,
    rank: PREFERENCE.indexOf(kind),
    place,
    description: asText(node.description),
  });
  if (type === "oauth2" || type === "openidconnect" || (type === "http" && scheme === "bearer"))
    return rankedAs("bearer");
  if (type === "basic" || (type === "http" && scheme === "basic")) return rankedAs("basic", { in: "basic" });
  if (type === "http" && scheme && !/^(digest|negotiate|ntlm|oauth|mutual|hoba|scram)/.test(scheme)) {
    return rankedAs("authorization", { in: "header", name: "Authorization", prefix: String(node.scheme) });
  }

  const key = asText(node.name);
  if (type === "apikey" && key && (where === "header" || where === "query" || where === "cookie")) {
    const isAuthorization = where === "header" && /^authorization$/i.test(key);
    const prefix = cliKeys(node, place, document.notes).prefix ?? (isAuthorization ? prefixIn(node) : undefined);
    if (/sigv4/i.test(String(node["x-amazon-apigateway-authtype"]))) {
      document.notes.push({ place, message: "The tool does not sign requests. It sends the credential as it is." });
    }
    return rankedAs(isAuthorization ? "authorization" : where, {
      in: where,
      name: key,
      prefix: prefix?.trim() || undefined,
    });
  }
  document.notes.push({
    place,
    message: `The tool cannot use this scheme (${scheme ?? type}). Give http() an "authorize" of your own.`,
  });
  return undefined;
}

/** Swagger 2 had no bearer scheme, so its documents declare a key and tell of the first word in prose. */
function prefixIn({ description }: Node): string | undefined {
  const text = String(description);
  return /\bbearer\b/i.test(text) ? "Bearer" : /["'`](token)[\s"'`]/i.exec(text)?.[1];
}
