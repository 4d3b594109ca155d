import { FILLERS } from "./english.js";
import { likeness } from "./likeness.js";
import type { Term } from "./query.js";
import { stemOf, wordsOf } from "./words.js";

/** A word of the commands, in all its forms, as one request sees it. */
export interface Word {
  /** Its likeness to each term of the request. */
  likeness: number[];
  /** The greatest of those. */
  asked: number;
  /** How many commands have it. */
  commands: number;
}

interface Spelling {
  lower: string;
  /** A filler has none. */
  word?: Word;
  /** The terms that it may make together with the next word. */
  begins: Term[];
}

/** Makes a function that gives the distinct words of a text. Each spelling is weighed once, however many texts have it. */
export function wordReader(terms: readonly Term[]): (text: string) => Word[] {
  const words = new Map<string, Word>();
  const spellings = new Map<string, Spelling>();

  function wordOf(stem: string): Word {
    const known = words.get(stem);
    if (known) return known;
    const toEach = terms.map((term) => likeness(term, stem));
    const word = { likeness: toEach, asked: Math.max(...toEach), commands: 0 };
    words.set(stem, word);
    return word;
  }

  function learn(written: string): Spelling {
    const lower = written.toLowerCase();
    const word = FILLERS.has(lower) ? undefined : wordOf(stemOf(lower));
    const begins = terms.filter(({ stem, synonyms }) =>
      stem.length === 2
        ? word && synonyms.size === 0 && stem[0] === lower[0]
        : stem.length > lower.length && stem.startsWith(lower),
    );
    const spelling = { lower, word, begins };
    spellings.set(written, spelling);
    return spelling;
  }

  return (text) => {
    const found: Word[] = [];
    const written = wordsOf(text);
    for (let index = 0; index < written.length; index++) {
      const spelling = spellings.get(written[index] as string) ?? learn(written[index] as string);
      const pair = spelling.begins.length > 0 ? termOfPair(spelling, written[index + 1]) : undefined;
      if (pair) index++;
      const word = pair ? wordOf(pair.stem) : spelling.word;
      if (word && !found.includes(word)) found.push(word);
    }
    return found;
  };
}

/** The term that is two words run together, as "signin" is, or their initials, as "VM" is of "virtual machine". */
function termOfPair({ lower, begins }: Spelling, written = ""): Term | undefined {
  const next = written.toLowerCase();
  if (!next) return undefined;
  return begins.find(({ stem }) =>
    stem.length === 2 ? stem[1] === next[0] && stem !== lower && !FILLERS.has(next) : stem === stemOf(lower + next),
  );
}
