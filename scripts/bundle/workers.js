import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { RolldownMagicString } from "rolldown";
import { Visitor } from "rolldown/utils";
import { chunkNameOf } from "./chunk-layout.js";

/**
 * Builds the module that a `new URL("./job.js", import.meta.url)` in the source names, and points the URL at it.
 * @type {import("rolldown").Plugin}
 */
export const workers = {
  name: "workers",
  transform: {
    filter: { code: "import.meta.url" },
    handler(code, id) {
      if (!id.startsWith(resolve("src"))) return null;
      const edited = new RolldownMagicString(code);
      new Visitor({
        NewExpression: ({ arguments: [path, base] }) => {
          if (path?.type !== "Literal" || code.slice(base?.start, base?.end) !== "import.meta.url") return;
          const source = join(dirname(id), String(path.value).replace(/\.js$/, ".ts"));
          if (!source.endsWith(".ts") || !existsSync(source)) return;
          const fileName = `${chunkNameOf(source)}.js`;
          this.emitFile({ type: "chunk", id: source, fileName });
          edited.overwrite(path.start, path.end, JSON.stringify(`./${fileName}`));
        },
      }).visit(this.parse(code, { lang: "ts" }));
      return { code: edited.toString(), map: edited.generateMap({ hires: true }).toString() };
    },
  },
};
