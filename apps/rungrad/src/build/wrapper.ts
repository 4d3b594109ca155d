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
  const patches: Patch[] = [];
  new Visitor({
    ImportExpression: ({ start }) => void patches.push([start, IMPORT]),
    MemberExpression({ object, property }) {
      const isPlace = property.type === "Identifier" && /^(url|dirname|filename)$/.test(property.name);
      if (isPlace && object.type === "MetaProperty" && object.meta.name === "import")
        patches.push([object.start, META]);
    },
  }).visit(parseAst(code));
  return overwritten(code, patches);
}

function withoutImportCalls(code: string): string {
  const patches: Patch[] = [];
  const visitor = new Visitor({ ImportExpression: ({ start }) => void patches.push([start, IMPORT]) });
  if (code.includes("import(")) visitor.visit(parseAst(code, { sourceType: "script" }));
  return overwritten(code, patches);
}

/** A place in the code, and the text that goes over as many characters there. */
type Patch = [start: number, text: string];

function overwritten(code: string, patches: readonly Patch[]): string {
  let patched = "";
  for (const [start, text] of patches) patched += code.slice(patched.length, start) + text;
  return patched + code.slice(patched.length);
}
