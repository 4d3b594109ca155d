/** Orders text by code point, as Go does. JavaScript's own `<` puts U+10000 and above before U+E000. */
export function compareText(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

/** Orders command paths root first, then depth first with siblings by name. */
export function comparePaths(a: readonly string[], b: readonly string[]): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return compareText(a[index] ?? "", b[index] ?? "");
}
