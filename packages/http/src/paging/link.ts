import Link from "http-link-header";
import { pagingError } from "./fields.js";

/** The target of `rel="next"` in a `Link` header. */
export function nextLink(header: string): string | undefined {
  try {
    // A link with an anchor is about another resource.
    return Link.parse(header)
      .rel("next")
      .find(({ anchor }) => !anchor)?.uri;
  } catch (error) {
    throw pagingError(
      `The server's Link header cannot be read, so there may be more pages: ${(error as Error).message}.`,
    );
  }
}
