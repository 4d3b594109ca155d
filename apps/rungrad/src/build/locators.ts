// The code by which a build for Node finds its companions as it runs. An executable has its own, in runtime.cjs.
import type { Files } from "./files.js";

/** The functions that built code calls for a companion's path and URL. A second argument says that it is only read. */
export const LOCATE = { path: "__rungradPath", url: "__rungradUrl" };

/** Adds the functions of `LOCATE` to code that calls them. They are hoisted, so no line of the code moves. */
export function withLocators(code: string, folder: string): string {
  if (!code.includes(LOCATE.path) && !code.includes(LOCATE.url)) return code;
  return `${code}
function ${LOCATE.path}(name) {
  const path = globalThis.process.getBuiltinModule("node:path");
  return path.isAbsolute(name) ? path.normalize(name) : path.join(${folder}, name);
}
function ${LOCATE.url}(name) {
  return globalThis.process.getBuiltinModule("node:url").pathToFileURL(${LOCATE.path}(name));
}`;
}

/** Carries companions inside a single file. They are unpacked into a private folder when the first one is asked for. */
export function withEmbedded(code: string, companions: Files): string {
  const located = withLocators(code, "__rungradUnpack()");
  if (located === code) return code;
  const packed = [...companions].map(([name, { content, executable }]) => [
    name,
    Buffer.from(content).toString("base64"),
    executable ? 0o700 : 0o600,
  ]);
  return `${located}
function __rungradUnpack() {
  if (__rungradUnpack.folder) return __rungradUnpack.folder;
  const [fs, os, path] = ["node:fs", "node:os", "node:path"].map((name) => require(name));
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "rungrad-"));
  globalThis.process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
  for (const [name, content, mode] of ${JSON.stringify(packed)}) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content, { encoding: "base64", mode });
  }
  return (__rungradUnpack.folder = folder);
}`;
}
