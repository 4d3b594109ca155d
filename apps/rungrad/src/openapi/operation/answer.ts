import { followOptional } from "../read/document.js";
import { asNode, below } from "../read/node.js";
import type { Shape } from "../schema/shape.js";
import type { Entry } from "./entries.js";
import type { Source } from "./input.js";
import { isJson, isRange, jsonRank } from "./media-types.js";

/** What an operation answers when it succeeds. */
export interface Answer {
  /** It is not JSON. */
  isRaw: boolean;
  accept?: string;
  shape?: Shape;
  hasLinkHeader: boolean;
  /** What a GET offers besides JSON, other than the same data in XML or YAML. */
  otherTypes: string[];
}

export function answerOf({ document, shapes }: Source, { node, place, method }: Entry): Answer {
  const all = Object.entries(asNode(node.responses));
  const withStatus = (pattern: RegExp) => all.filter(([status]) => pattern.test(status));
  const successes = withStatus(/^2/);
  const isRedirect = successes.length === 0 && withStatus(/^30[12378]$/).length > 0;
  const responses = (successes.length > 0 || isRedirect ? successes : withStatus(/^default$/)).map(
    ([status, response]) => followOptional(document, response, below(place, "responses", status)),
  );
  const offers = responses
    .flatMap(({ content }) => Object.entries(asNode(content)))
    .map(([mediaType, media]) => ({ mediaType, schema: followOptional(document, media, place).schema }));
  const hasLinkHeader = responses.some(({ headers }) =>
    Object.keys(asNode(headers)).some((name) => /^link$/i.test(name)),
  );

  const [json] = offers
    .filter(({ mediaType, schema }) => {
      const { types, about } = shapes(schema);
      if (about.format === "binary" || asNode(schema).type === "file") return false;
      return isJson(mediaType) || (isRange(mediaType) && types.some((type) => type !== "string"));
    })
    .sort((one, other) => jsonRank(one.mediaType) - jsonRank(other.mediaType));
  if (json) {
    const accept = isRange(json.mediaType) || json.mediaType === "application/json" ? undefined : json.mediaType;
    const isOther = (type: string) => method === "GET" && !/json|xml|yaml|\*|^text\/(plain|html)/i.test(type);
    const otherTypes = offers.map(({ mediaType }) => mediaType).filter(isOther);
    return { isRaw: false, accept, shape: json.schema ? shapes(json.schema) : undefined, hasLinkHeader, otherTypes };
  }
  // A GET that only redirects, as GitHub's archives do, leads to a file.
  const isRaw = method !== "HEAD" && (offers.length > 0 || (isRedirect && method === "GET"));
  const named = offers.map(({ mediaType }) => mediaType).filter((type) => /^[\w.+*-]+\/[ -~]+$/.test(type));
  return { isRaw, accept: isRaw ? [...new Set(named)].join(", ") || "*/*" : undefined, hasLinkHeader, otherTypes: [] };
}
