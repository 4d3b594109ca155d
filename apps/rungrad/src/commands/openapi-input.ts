import { defineFlags } from "@rungrad/core";
import type { Note } from "../openapi/read/document.js";

/** The flags that say how a document is read. */
export const documentFlags = defineFlags({
  overlay: { type: "string", multiple: true, complete: "file", description: "An OpenAPI Overlay to apply first" },
  remote: { type: "boolean", description: "Fetch the references that lead to the network" },
});

export const DOCUMENT_ERRORS = {
  invalid_document: "The document or an overlay is broken. The message has the place",
  unreadable: "A file or URL cannot be read",
};

/** One line for each distinct message. */
export function noteLines(notes: readonly Note[]): string[] {
  const places = new Map<string, string[]>();
  for (const { place, message } of notes) {
    if (!places.has(message)) places.set(message, []);
    places.get(message)?.push(place);
  }
  return [...places].map(
    ([message, [first, ...others]]) =>
      `note: ${first}${others.length > 0 ? ` and ${others.length} more` : ""}: ${message}`,
  );
}
