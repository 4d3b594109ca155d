import leven from "leven";
import type { Term } from "./query.js";

/** How nearly a word of a command, given as its stem, is a word of the request: from 0 for not at all to 1. */
export function likeness({ stem: wanted, synonyms }: Term, stem: string): number {
  if (stem === wanted) return 1;
  return Math.max(synonyms.get(stem) ?? 0, wanted.length < 3 || stem.length < 3 ? 0 : likenessOfForm(wanted, stem));
}

function likenessOfForm(wanted: string, stem: string): number {
  const [short, long] = wanted.length < stem.length ? [wanted, stem] : [stem, wanted];
  // An abbreviation, or a noun and its verb: "config" and "configuration", "protect" and "protection".
  if (long.startsWith(short)) return short === wanted || short.length > 3 ? 0.85 : 0.6;
  // A compound, but not the opposite: "mailbox" is a "box", and "unlock" is no "lock".
  if (short.length > 3 && long.length - short.length > 2 && long.endsWith(short)) return 0.5;
  if (short.length < 5 || short[0] !== long[0]) return 0;
  if (long.startsWith(short.slice(0, Math.max(5, short.length - 2)))) return 0.7;
  const slips = short.length > 6 ? 2 : 1;
  return leven(short, long, { maxDistance: slips + 1 }) <= slips ? 0.5 : 0;
}
