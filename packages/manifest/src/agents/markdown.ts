/** A tool's text as one line with no control characters, since a manual gets printed to terminals. */
export function flattened(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\s]+/gu, " ").trim();
}

/** A tool's text inside a line of Markdown, where it can start no link, tag or emphasis. */
export function plain(text: string): string {
  return flattened(text).replace(/[\\`*[\]<~&]|\b_/g, "\\$&");
}

export function code(text: string): string {
  return `\`${flattened(text).replaceAll("`", "'")}\``;
}
