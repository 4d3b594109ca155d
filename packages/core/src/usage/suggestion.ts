import leven from "leven";

/** The candidate that a word was most likely meant to be, if any is close. */
export function suggest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let least = typed.length > 3 ? 3 : 2;
  for (const candidate of candidates) {
    const name = candidate.toLowerCase();
    const isAbbreviation = typed.length > 1 && name.startsWith(typed) && name !== typed;
    const distance = isAbbreviation ? 1 : leven(typed, name, { maxDistance: least });
    if (distance < least && distance < typed.length) [best, least] = [candidate, distance];
  }
  return best;
}
