const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

/** For text that a site puts into a script element as it is. A word joiner has no width. */
export function unableToEndScript(text: string): string {
  return text.replace(/<(?=\/script|!--)/gi, "<\u2060");
}

export function htmlComment(text: string): string {
  return `<!-- ${text} -->`;
}
