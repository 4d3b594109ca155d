import { CliError, escapeLine, UsageError } from "@rungrad/envelope";

/** Something that people call by its name and programs by its id. */
export interface Named {
  id: string | number | bigint;
  name: string;
}

/** Finds the one item with this id, or else with this name. Throws `not_found` or `ambiguous`. */
export function resolveName<T extends Named>(
  items: readonly T[],
  query: string,
  { noun = "item", hint }: { noun?: string; hint?: string } = {},
): T {
  const byId = items.find(({ id }) => String(id) === query);
  if (byId) return byId;

  const matches = items.filter(({ name }) => name === query);
  const [match] = matches;
  if (!match) throw new CliError(`No ${noun} has the name or id "${query}".`, { code: "not_found", hint });
  if (matches.length === 1) return match;

  const candidates = matches.map(({ id, name }) => ({ id, name }));
  throw new UsageError(`More than one ${noun} is named "${query}".`, {
    code: "ambiguous",
    hint: "Use the id of one of the candidates.",
    details: { candidates },
    explanation: ["Candidates:", ...candidates.map(({ id, name }) => escapeLine(`  ${id}  ${name}`))].join("\n"),
  });
}
