import { parseAst } from "rolldown/parseAst";
import { Visitor } from "rolldown/utils";

/** Adds an import, and an element to the `commands` array. Gives nothing if the source has no single such array. */
export function register(source: string, identifier: string, specifier: string): string | undefined {
  const program = parseAst(source, { lang: "ts" });
  const lists: { start: number; elements: ({ start: number; end: number } | null)[] }[] = [];
  new Visitor({
    Property({ key, value }) {
      if (key.type === "Identifier" && key.name === "commands" && value.type === "ArrayExpression") lists.push(value);
    },
  }).visit(program);
  const [list, ...others] = lists;
  const lastImport = program.body.findLast(({ type }) => type === "ImportDeclaration");
  if (!list || others.length > 0 || !lastImport || lastImport.end > list.start) return undefined;

  const last = list.elements.at(-1);
  const lineBreak = last && /\r?\n[ \t]*$/.exec(source.slice(list.start, last.start))?.[0];
  const [at, element] = last ? [last.end, `,${lineBreak ?? " "}${identifier}`] : [list.start + 1, identifier];
  const statement = `${source.includes("\r\n") ? "\r\n" : "\n"}import { ${identifier} } from "${specifier}";`;
  return source.slice(0, lastImport.end) + statement + source.slice(lastImport.end, at) + element + source.slice(at);
}
