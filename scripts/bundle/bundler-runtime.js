import { RolldownMagicString } from "rolldown";

const RUNTIME_FILE = "rolldown-runtime.js";

/**
 * The bundler puts its own few functions in a file of their own, which would be one more for every run to open. They
 * hold no state, so each chunk gets a copy of those that it uses. The minifier drops the rest.
 * @type {import("rolldown").Plugin}
 */
export const bundlerRuntime = {
  name: "bundler-runtime",
  renderBundle(_options, bundle) {
    const runtime = bundle[RUNTIME_FILE];
    if (!runtime) return null;
    const body = asFunctionBody(runtime.code, this.parse(runtime.code));
    const edits = new Map();
    for (const [fileName, { code }] of Object.entries(bundle)) {
      const edited = new RolldownMagicString(code);
      for (const node of this.parse(code).body) {
        if (node.type !== "ImportDeclaration" || node.source.value !== `./${RUNTIME_FILE}`) continue;
        const copies = importedNames(code, node).map(
          ([name, local]) =>
            `const ${local} = /* @__PURE__ */ (() => { ${body.code} return ${body.locals[name]}; })();`,
        );
        edited.overwrite(node.start, node.end, copies.join("\n") || ";");
        edits.set(fileName, { code: edited.toString(), map: edited.generateMap({ hires: true }).toString() });
      }
    }
    return edits;
  },
  generateBundle(_options, bundle) {
    delete bundle[RUNTIME_FILE];
  },
};

/**
 * @param {string} code
 * @param {import("rolldown/utils").ESTree.ImportDeclaration} declaration
 * @returns {[name: string, local: string][]}
 */
function importedNames(code, { specifiers }) {
  return specifiers.flatMap((specifier) =>
    specifier.type === "ImportSpecifier"
      ? [[code.slice(specifier.imported.start, specifier.imported.end), specifier.local.name]]
      : [],
  );
}

/**
 * The runtime's statements without module syntax, and the variable behind each of its exports.
 * @param {string} code
 * @param {import("rolldown/utils").ESTree.Program} program
 */
function asFunctionBody(code, program) {
  /** @type {(node: { start: number, end: number }) => string} */
  const text = ({ start, end }) => code.slice(start, end);
  /** @type {Record<string, string>} */
  const locals = {};
  const statements = program.body.flatMap((node) => {
    if (node.type === "ImportDeclaration") {
      const builtin = `process.getBuiltinModule(${text(node.source)})`;
      return importedNames(code, node).map(
        ([name, local]) => `var ${local} = (...args) => ${builtin}.${name}(...args);`,
      );
    }
    if (node.type !== "ExportNamedDeclaration") return text(node);
    for (const { exported, local } of node.specifiers) locals[text(exported)] = text(local);
    return [];
  });
  return { code: statements.join("\n"), locals };
}
