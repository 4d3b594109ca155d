import { parseAst } from "rolldown/parseAst";
import { Visitor } from "rolldown/utils";
import type { Chunk } from "./files.js";

// These stand for `import` and `import.meta`. Each is as long as what it replaces, so that a source map's columns hold.
const IMPORT = "$rgImp";
const META = "$rgLocation";

/** Gives the same function whether it is run as a script or required as a module. */
const WRAPPER = `(typeof module === "object" ? module : {}).exports = (function (exports, require, module, __filename, __dirname, ${IMPORT}) {`;

/** Makes a CommonJS chunk a function, so that a loader decides where it is, and what it gets for each module. */
export function wrapped({ name, code, map }: Chunk): Chunk {
  return {
    name,
    code: `${WRAPPER}\n${withoutImportCalls(code)}\n})`,
    map: { ...map, mappings: `;${map.mappings}` },
  };
}

/** Has an ES module ask a loader for its own place and for what it imports later. */
export function redirected(code: string): string {
  const ranges: Range[] = [];
  new Visitor({
    ImportExpression: ({ start }) => void ranges.push([start, IMPORT]),
    MemberExpression({ object, property }) {
      const isPlace = property.type === "Identifier" && /^(url|dirname|filename)$/.test(property.name);
      if (isPlace && object.type === "MetaProperty" && object.meta.name === "import") ranges.push([object.start, META]);
    },
  }).visit(parseAst(code));
  return overwritten(code, ranges);
}

function withoutImportCalls(code: string): string {
  const ranges: Range[] = [];
  const visitor = new Visitor({ ImportExpression: ({ start }) => void ranges.push([start, IMPORT]) });
  if (code.includes("import(")) visitor.visit(parseAst(code, { sourceType: "script" }));
  return overwritten(code, ranges);
}

/** A place in the code, and the text that goes over as many characters there. */
type Range = [start: number, text: string];

function overwritten(code: string, ranges: readonly Range[]): string {
  const resumes = [0, ...ranges.map(([start, text]) => start + text.length)];
  return resumes.map((resume, index) => code.slice(resume, ranges[index]?.[0]) + (ranges[index]?.[1] ?? "")).join("");
}
