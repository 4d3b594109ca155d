import { ACTIONS, type Action, FILLERS, PHRASES, SYNONYMS, VERBS } from "./english.js";
import { isPlural, stemOf, wordsOf } from "./words.js";

/** Far above any real request. Time grows with their number. */
const MAX_TERMS = 24;
const SYNONYM = 0.7;

/** One word of a request. */
export interface Term {
  /** It is empty for a verb that the request only implies. */
  word: string;
  stem: string;
  /** The stems of the words that mean the same, and how nearly, from 0 to 1. */
  synonyms: Map<string, number>;
  /** Set on the word that says what to do. */
  isVerb?: boolean;
}

/** The words to look for. A request with no verb, such as "my orders", gets one that asks to read. */
export function termsOf(query: string): Term[] {
  const plain = PHRASES.reduce((text, [phrase, word]) => text.replace(phrase, word), query);
  const all = wordsOf(plain).map((word) => word.toLowerCase());
  const telling = all.filter((word) => !FILLERS.has(word));
  const words = [...new Set(telling.length > 0 ? telling : all)].slice(0, MAX_TERMS);
  const terms = words.map(termOf);
  const [first] = terms;
  if (!first) return [];

  const reading: Action[] = words.some((word) => isPlural(word) && word !== "details")
    ? ["list", "get"]
    : ["get", "list"];
  const verb = terms.find((term, index) => actionsOf(term.word, index));
  if (verb) {
    const actions = actionsOf(verb.word, 0) ?? [];
    // "Show" asks for a list as often as for one thing.
    return terms.map((term) => (term === verb ? asVerb(term, actions[0] === "get" ? reading : actions) : term));
  }
  // In "tag a photo" the article shows that the first word is a verb, which may have no command of its own.
  const isOrder = all[0] === first.word && /^(a|an|the|this|my|to|some\w+)$/.test(all[1] ?? "");
  if (isOrder) return [...terms, asVerb(termOf(""), first.word.startsWith("un") ? ["delete"] : ["create", "update"])];
  return [...terms, asVerb(termOf(""), reading)];
}

/** Many verbs are nouns too. Past the first place, only those that name commands count, as in "order list". */
function actionsOf(word: string, index: number): Action[] | undefined {
  if (index > 0 && !Object.hasOwn(ACTIONS, word) && !/^(add|new|remove|edit|change)$/.test(word)) return undefined;
  return VERBS.find(([verbs]) => verbs.split(" ").includes(word))?.[1];
}

function termOf(word: string): Term {
  const stem = stemOf(word);
  const alike = SYNONYMS.filter((row) => row.includes(word) || row.includes(word.replace(/s$/, ""))).flat();
  return { word, stem, synonyms: new Map(alike.map((other) => [stemOf(other), SYNONYM])) };
}

function asVerb(term: Term, actions: readonly Action[]): Term {
  const synonyms = new Map(term.synonyms);
  for (const [rank, action] of [...actions.entries()].reverse()) {
    for (const verb of ACTIONS[action]) synonyms.set(stemOf(verb), rank === 0 ? 0.85 : 0.65);
  }
  return { ...term, synonyms, isVerb: true };
}
