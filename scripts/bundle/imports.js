import { parseSync, Visitor } from "rolldown/utils";

/**
 * The strings by which a module or a declaration file names other modules, in their order.
 * @param {string} fileName
 * @param {string} code
 */
export function importsOf(fileName, code) {
  /** @type {{ value: string, start: number, end: number }[]} */
  const found = [];
  /** @param {{ source: import("rolldown/utils").ESTree.Node | null }} node */
  const add = ({ source }) => {
    if (source?.type === "Literal") found.push({ ...source, value: String(source.value) });
    // The minifier prefers backticks.
    else if (source?.type === "TemplateLiteral") found.push({ ...source, value: source.quasis[0]?.value.raw ?? "" });
  };
  new Visitor({
    ImportDeclaration: add,
    ImportExpression: add,
    ExportNamedDeclaration: add,
    ExportAllDeclaration: add,
    TSImportType: add,
  }).visit(parseSync(fileName, code).program);
  return found;
}
