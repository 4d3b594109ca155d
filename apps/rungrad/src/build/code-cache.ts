import { createHash } from "node:crypto";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { parseAst } from "rolldown/parseAst";
import { Visitor } from "rolldown/utils";

const IMPORT = "__rungradImport";

/**
 * Splits an entry into a few lines that load it, its code, and V8's bytecode for that code. Compiling is most of what
 * is left of a built CLI's start-up. A Node that cannot use the bytecode, or does not find it, compiles the code.
 */
export function withCodeCache(code: string, stem: string): { loader: string; parts: [string, string | Buffer][] } {
  const source = `(function (exports, require, module, __filename, __dirname, ${IMPORT}) {${withoutImportCalls(code)}\n})`;
  // V8 checks only the length of the source, so the name ties the two files together.
  const name = `${stem}.chunk-${createHash("sha256").update(source).digest("hex").slice(0, 8)}`;
  const loader = `const { readFileSync } = require("node:fs");
const filename = __dirname + ${JSON.stringify(`/${name}.cjs`)};
let cachedData;
try { cachedData = readFileSync(filename + ".cache"); } catch {}
new (require("node:vm").Script)(readFileSync(filename, "utf8"), { filename, cachedData })
  .runInThisContext()(exports, require, module, __filename, __dirname, (name, options) => import(name, options));
`;
  return {
    loader,
    parts: [
      [`${name}.cjs`, source],
      [`${name}.cjs.cache`, compileWhole(source)],
    ],
  };
}

/** V8 compiles a function when it is first called, and nothing may be called here. */
function compileWhole(source: string): Buffer {
  setFlagsFromString("--no-lazy");
  const script = new Script(source);
  // The cache records the flags, and is refused by a process that has others.
  setFlagsFromString("--lazy");
  return script.createCachedData();
}

/** Code that comes from a cache cannot call `import()`, so the loader does that for it. */
function withoutImportCalls(code: string): string {
  const starts: number[] = [];
  new Visitor({ ImportExpression: ({ start }) => void starts.push(start) }).visit(
    parseAst(code, { sourceType: "script" }),
  );
  const resumes = [0, ...starts.map((start) => start + "import".length)];
  return resumes.map((resume, index) => code.slice(resume, starts[index])).join(IMPORT);
}
