import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RolldownMagicString } from "rolldown";
import { Visitor } from "rolldown/utils";

/** @typedef {import("rolldown/utils").ESTree.Node} Node */

/** What means something else in a function than in an arrow. */
const OUTER_BINDINGS = /\b(this|arguments|super|new\.target)\b/;

/**
 * V8 skims a function as its file loads, and parses it again when it is first called. One that stands in brackets is
 * compiled at once instead. This brackets the functions of index.js that a program calls, and only those.
 * @param {string} program Gets the path of a copy of index.js as its first argument.
 * @returns {import("rolldown").Plugin}
 */
export function eagerFunctions(program) {
  return {
    name: "eager-functions",
    renderChunk(code, { fileName }) {
      if (fileName !== "index.js") return null;
      const calledEnds = endsOfCalledFunctions(code, program);
      const edited = new RolldownMagicString(code);

      /**
       * Only an expression can be bracketed. It goes to the top of its scope, where the declaration took effect.
       * @param {{ body: Node[] | null }} scope
       */
      function bracketDeclarations({ body }) {
        const top = body?.find(({ type }) => type !== "FunctionDeclaration")?.start ?? Infinity;
        for (const node of body ?? []) {
          if (node.type !== "FunctionDeclaration" || !calledEnds.has(node.end)) continue;
          edited.prependRight(node.start, `var ${node.id?.name} = (`).appendLeft(node.end, ");");
          if (node.start > top) edited.move(node.start, node.end, top);
        }
      }

      /**
       * Node 20 takes the hint only from the keyword `function`.
       * @param {import("rolldown/utils").ESTree.ArrowFunctionExpression} node
       */
      function bracketArrow({ start, end, body, async, expression }) {
        if (!calledEnds.has(end) || async || OUTER_BINDINGS.test(code.slice(start, end))) return;
        const arrow = code.lastIndexOf("=>", body.start);
        edited.prependRight(start, "(function ").overwrite(arrow, arrow + "=>".length, expression ? "{ return (" : " ");
        edited.prependLeft(end, expression ? ") })" : ")");
      }

      new Visitor({
        Program: bracketDeclarations,
        BlockStatement: bracketDeclarations,
        ArrowFunctionExpression: bracketArrow,
      }).visit(this.parse(code));
      return { code: edited.toString(), map: edited.generateMap({ hires: true }).toString() };
    },
  };
}

/**
 * @param {string} code
 * @param {string} program
 */
function endsOfCalledFunctions(code, program) {
  const folder = mkdtempSync(join(tmpdir(), "eager-functions-"));
  const [copy, reports] = [join(folder, "index.mjs"), join(folder, "coverage")];
  try {
    writeFileSync(copy, code);
    execFileSync(process.execPath, [program, copy], { env: { NODE_V8_COVERAGE: reports } });
    /** @type {import("node:inspector").Profiler.ScriptCoverage[]} */
    const scripts = readdirSync(reports).flatMap(
      (name) => JSON.parse(readFileSync(join(reports, name), "utf8")).result,
    );
    const functions = scripts.flatMap(({ url, functions }) => (url.endsWith("/index.mjs") ? functions : []));
    return new Set(functions.flatMap(({ ranges: [whole] }) => (whole?.count ? whole.endOffset : [])));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
