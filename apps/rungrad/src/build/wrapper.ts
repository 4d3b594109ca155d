import { parseAst } from "rolldown/parseAst";
import { Visitor } from "rolldown/utils";
import type { Chunk } from "./files.js";

/** Stands for `import()`. It is as long as the word `import`, so that the source map's columns hold. */
const IMPORT = "$rgImp";

/** Gives the same function whether it is run as a script or required as a module. */
const WRAPPER = `(typeof module === "object" ? module : {}).exports = (function (exports, require, module, __filename, __dirname, ${IMPORT}) {`;

/** Makes a CommonJS chunk a function, so that a loader decides where it is, and what it gets for each module. */
export function wrapped({ name, code, map }: Chunk): Chunk {
  return {
    name,
    code: `${WRAPPER}\n${withoutImportCalls(code, "script")}\n})`,
    map: { ...map, mappings: `;${map.mappings}` },
  };
}

export function withoutImportCalls(code: string, sourceType: "script" | "module"): string {
  const starts: number[] = [];
  const visitor = new Visitor({ ImportExpression: ({ start }) => void starts.push(start) });
  if (code.includes("import(")) visitor.visit(parseAst(code, { sourceType }));
  const resumes = [0, ...starts.map((start) => start + "import".length)];
  return resumes.map((resume, index) => code.slice(resume, starts[index])).join(IMPORT);
}
