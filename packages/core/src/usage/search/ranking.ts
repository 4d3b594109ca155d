import { type Term, termsOf } from "./query.js";
import { type Word, wordReader } from "./vocabulary.js";

/** What search reads of a command. An entry of `describe` is one. */
export interface Searchable {
  /** Its path, with spaces between the words. */
  name: string;
  summary?: string;
  description?: string;
  keywords?: readonly string[];
  aliases?: readonly string[];
  deprecated?: string;
}

/** A command that has some of the request's words. */
interface Candidate<Entry> {
  entry: Entry;
  name: Word[];
  summary: Word[];
  /** How well it has each term, from 0 to 1. */
  found: number[];
}

const MAX_HITS = 8;
/** Later parts of a description tend to be about permissions, limits and other commands, so they are a last resort. */
const DESCRIPTION_LENGTH = 120;

/** What a word counts for in these places, against 1 in a name, an alias or a keyword. */
const IN_SUMMARY = 0.9;
const IN_DESCRIPTION = 0.4;
/** A verb is common, so its rarity would say too little of how much it matters. */
const VERB_WEIGHT = 2;
const IMPLIED_VERB_WEIGHT = 1.3;
const DEPRECATED = 0.8;

/**
 * The commands that fit a request in plain words, best first. A command scores by how much of the request it has, and
 * by how little else its name and summary say. There is no index, since most runs search once.
 */
export function search<Entry extends Searchable>(entries: readonly Entry[], query: string, limit = MAX_HITS): Entry[] {
  const terms = termsOf(query);
  let candidates = candidatesOf(entries, terms, DESCRIPTION_LENGTH);
  if (candidates.length === 0) candidates = candidatesOf(entries, terms);
  const rarity = (count: number) => Math.log(1 + entries.length / (count + 1));
  const weights = terms.map(({ word, isVerb }, index) => {
    if (isVerb) return word ? VERB_WEIGHT : IMPLIED_VERB_WEIGHT;
    return rarity(candidates.filter(({ found }) => (found[index] as number) > 0.55).length) ** 0.6;
  });

  function askedShare(words: readonly Word[]): number {
    let asked = 0;
    let all = 0;
    for (const word of words) {
      const weight = rarity(word.commands);
      asked += word.asked * weight;
      all += weight;
    }
    return all && asked / all;
  }

  function scoreOf({ entry, name, summary, found }: Candidate<Entry>): number {
    const covered = found.reduce((sum, value, index) => sum + value * (weights[index] as number), 0);
    const shares = [askedShare(name), askedShare(summary)];
    const focus = 0.7 * Math.max(...shares) + 0.3 * Math.min(...shares);
    return covered * (0.6 + focus) * (entry.deprecated === undefined ? 1 : DEPRECATED);
  }

  const ranked = candidates
    .map((candidate) => ({ entry: candidate.entry, score: scoreOf(candidate) }))
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
  const named = entries.find(({ name }) => name === query.trim());
  return (named ? [named, ...ranked.filter((entry) => entry !== named)] : ranked).slice(0, limit);
}

function candidatesOf<Entry extends Searchable>(
  entries: readonly Entry[],
  terms: readonly Term[],
  length?: number,
): Candidate<Entry>[] {
  const read = wordReader(terms);
  const candidates: Candidate<Entry>[] = [];
  for (const entry of entries) {
    const { keywords, aliases } = entry;
    const name = read(entry.name);
    const summary = read(entry.summary ?? "");
    const names = keywords || aliases ? name.concat(read([keywords, aliases].flat().join(" "))) : name;
    for (const word of name) word.commands++;
    for (const word of summary) if (!name.includes(word)) word.commands++;

    const opening = entry.description?.slice(0, length).toLowerCase() ?? "";
    const found = terms.map(({ stem, isVerb }, index) => {
      const isDescribed = !isVerb && (stem.length > 2 || stem > "\u3040") && opening.includes(stem);
      return Math.max(nearest(names, index), nearest(summary, index) * IN_SUMMARY, isDescribed ? IN_DESCRIPTION : 0);
    });
    if (found.some((value, index) => value > 0 && terms[index]?.word)) candidates.push({ entry, name, summary, found });
  }
  return candidates;
}

function nearest(words: readonly Word[], term: number): number {
  let most = 0;
  for (const { asked, likeness } of words) if (asked > most) most = Math.max(most, likeness[term] as number);
  return most;
}
