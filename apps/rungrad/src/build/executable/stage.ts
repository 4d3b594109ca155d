// Lays a bundle out as the files that Bun compiles. They hold nothing for Bun to resolve but one another.
import { readFileSync } from "node:fs";
import { sep } from "node:path";
import { type Chunk, type Files, withoutShebang } from "../files.js";
import { LOCATE } from "../locators.js";
import { NOTICES_FILE } from "../notices.js";
import type { Parts } from "../parts.js";
import { redirected, wrapped } from "../wrapper.js";

/** A call for an asset's path that does not say that the asset is only read. */
const UNPACKS = new RegExp(`(${LOCATE.path}|${LOCATE.url})\\(.[^()]*\\.assets-[0-9a-f]{8}(?![^()]*,)`);

const literal = (name: string) => JSON.stringify(`./${name}`);

export function stage({ main, programs, assets, notices }: Parts) {
  const files: Files = new Map([...assets, [NOTICES_FILE, { content: notices }]]);
  const add = (name: string, content: string | Buffer) => {
    files.set(name, { content });
    return name;
  };
  const addCode = (chunk: Chunk) => literal(add(`code/${chunk.name}`, wrapped(withoutShebang(chunk)).code));

  const loaders = main.others.map((chunk) => `${literal(chunk.name)}: () => require(${addCode(chunk)}),\n`);
  const facts = {
    programs: Object.fromEntries(programs.map(({ name }) => [name, name.replace(/\.[cm]js$/, ".js")])),
    doProgramsUnpack: programs.some(({ code }) => UNPACKS.test(code)),
    assets: [...assets].map(([name, { executable }]) => [name, executable ? 0o700 : 0o600]),
    noticesFile: NOTICES_FILE,
  };
  add("contents.cjs", `module.exports = { ...${JSON.stringify(facts)}, chunks: {\n${loaders.join("")}} };`);
  add("runtime.cjs", readFileSync(new URL("./runtime.cjs", import.meta.url)));

  function programCode(program: Chunk): string {
    if (program.name.endsWith(".mjs")) {
      return `import "./runtime.cjs";${redirected(withoutShebang(program).code)}`;
    }
    return `module.exports = require("./runtime.cjs").start("", require(${addCode(program)}), require.main === module);`;
  }

  const start = `require("./runtime.cjs").main(${literal(main.entry.name)}, () => require(${addCode(main.entry)}));`;
  const entries = [add("main.cjs", start), ...programs.map((program) => add(program.name, programCode(program)))];
  const folders = new Set([...assets.keys()].map((name) => name.split(sep)[0] as string));
  return { files, entries, assets: [NOTICES_FILE, ...folders] };
}
