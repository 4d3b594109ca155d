import { fingerprint, kebab } from "../words.js";
import type { Draft } from "./input.js";

/** The flags of the framework, of its plugins, and of generated commands as such. */
const RESERVED = new Set([
  ...["json", "jsonl", "help", "confirm", "dry-run", "expect-plan", "include-meta"],
  ...["api-url", "timeout", "trace", "config", "profile", "fields", "jq", "plain", "quiet"],
  ...["input", "content-type", "all", "max-items"],
]);

const SIGNS: Record<string, string> = { "<": " lt ", ">": " gt ", "<=": " lte ", ">=": " gte ", "!=": " not " };

/** A name that core takes for an input: ASCII, with a letter first. */
export function asciiName(title: string, place: string): string {
  const words = kebab(title.replace(/[<>]=?|!=/g, (sign) => SIGNS[sign] ?? sign));
  if (/^[a-z][a-z\d-]*$/.test(words)) return words;
  return `${place}-${/^[a-z\d-]+$/.test(words) ? words : fingerprint(title)}`;
}

interface Claim {
  name: string;
  draft: Draft;
}

/** Names each flag. Where names clash, each gets its place in front, and where they still do, a fingerprint behind. */
export function nameFlags(drafts: readonly Draft[]): [name: string, draft: Draft][] {
  const claims = drafts.map((draft) => ({ draft, name: asciiName(draft.title, draft.binding.in) }));
  const renamings = [
    (name: string, { binding }: Draft) => `${binding.in}-${name}`,
    (name: string, { binding }: Draft) => `${name}-${fingerprint(`${binding.in} ${binding.name}`)}`,
  ];
  const spellings = ({ name, draft }: Claim) => (draft.flag.negatable ? [name, `no-${name}`] : [name]);
  const countSpellings = () => {
    const counts = new Map<string, number>();
    for (const spelling of claims.flatMap(spellings)) counts.set(spelling, (counts.get(spelling) ?? 0) + 1);
    return counts;
  };

  let counts = countSpellings();
  for (const [round, rename] of renamings.entries()) {
    const clashes = (spelling: string) => RESERVED.has(spelling) || (counts.get(spelling) ?? 0) > 1;
    // An author's own choice gives way only if the others' new names did not settle it.
    const mayKeep = ({ name, draft }: Claim) => round === 0 && draft.isRenamed && !RESERVED.has(name);
    const clashing = claims.filter((claim) => spellings(claim).some(clashes) && !mayKeep(claim));
    if (clashing.length === 0 && round > 0) break;
    for (const claim of clashing) claim.name = rename(claim.name, claim.draft);
    if (clashing.length > 0) counts = countSpellings();
  }

  return claims.map(({ name, draft }) => {
    const { flag } = draft;
    const wantsFile = flag.fromFile || flag.secret || flag.type === "json";
    // A file form is a convenience, so it gives way.
    const fromFile = (wantsFile && !counts.has(`${name}-file`)) || undefined;
    return [name, fromFile === flag.fromFile ? draft : { ...draft, flag: Object.assign({}, flag, { fromFile }) }];
  });
}
