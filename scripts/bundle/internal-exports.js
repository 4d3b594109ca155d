import { posix } from "node:path";
import { RolldownMagicString } from "rolldown";
import { Visitor } from "rolldown/utils";

/** Marks what an entry's file exports only for the package's own chunks. */
export const INTERNAL_PREFIX = "_internal_";

/**
 * Puts the prefix on those exports, where they are declared and where they are imported.
 * @type {import("rolldown").Plugin}
 */
export const internalExports = {
  name: "internal-exports",
  renderChunk(code, chunk, _options, { chunks }) {
    const edited = new RolldownMagicString(code);

    /** @type {(entry: string) => string[]} */
    const publicNamesOf = (entry) => {
      const { exports = [], importedIds = [] } = this.getModuleInfo(entry) ?? {};
      if (!exports.includes("*")) return exports;
      const others = importedIds.filter((id) => this.getModuleInfo(id)?.isEntry);
      if (others.length === 0) throw new Error(`${entry} has an export * of what is no entry. Name each export.`);
      return [...exports, ...others.flatMap(publicNamesOf)];
    };

    /** @type {(fileName: string, node: import("rolldown/utils").ESTree.Node) => string | undefined} */
    const prefixed = (fileName, node) => {
      const exporter = chunks[posix.normalize(fileName)];
      if (!exporter?.isEntry || !exporter.facadeModuleId || node.type !== "Identifier") return undefined;
      return publicNamesOf(exporter.facadeModuleId).includes(node.name) ? undefined : INTERNAL_PREFIX + node.name;
    };

    new Visitor({
      ExportSpecifier({ start, end, local, exported }) {
        const name = prefixed(chunk.fileName, exported);
        if (name) edited.overwrite(start, end, `${code.slice(local.start, local.end)} as ${name}`);
      },
      ImportDeclaration({ source, specifiers }) {
        for (const specifier of specifiers) {
          const name = specifier.type === "ImportSpecifier" && prefixed(source.value, specifier.imported);
          if (name) edited.overwrite(specifier.start, specifier.end, `${name} as ${specifier.local.name}`);
        }
      },
      // A lazy import of a module that an entry holds comes out as `import("./index.js").then((n) => n.t)`.
      CallExpression({ callee, arguments: [pick] }) {
        if (callee.type !== "MemberExpression" || callee.object.type !== "ImportExpression") return;
        if (pick?.type !== "ArrowFunctionExpression" || pick.body.type !== "MemberExpression") return;
        const { source } = callee.object;
        const name = source.type === "Literal" && prefixed(String(source.value), pick.body.property);
        if (name) edited.overwrite(pick.body.property.start, pick.body.property.end, name);
      },
    }).visit(this.parse(code));
    return edited.hasChanged()
      ? { code: edited.toString(), map: edited.generateMap({ hires: true }).toString() }
      : null;
  },
};
