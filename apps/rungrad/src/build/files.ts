import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { NOTICES_FILE } from "./notices.js";

/** A piece of bundled code. */
export interface Chunk {
  name: string;
  code: string;
  map: { mappings: string };
}

/** The files of a build by their path in its folder, the entry first. */
export type Files = Map<string, { content: string | Buffer; executable?: boolean }>;

export function withoutShebang(chunk: Chunk): Chunk {
  return { ...chunk, code: chunk.code.replace(/^#!.*/, "") };
}

/** A chunk's text with a pointer to its source map, and the map's text. */
export function withSourceMap({ name, code, map }: Chunk): { code: string; map: string } {
  return {
    code: `${code}\n//# sourceMappingURL=${encodeURIComponent(name)}.map\n`,
    map: JSON.stringify({ ...map, file: name }),
  };
}

/** Writes a build, and removes what earlier builds of the same name have left. */
export function writeFiles(folder: string, stem: string, files: Files): void {
  mkdirSync(folder, { recursive: true });
  const earlier = readdirSync(folder).filter((name) => name.startsWith(`${stem}.`));
  const endingOf = (name: string) => name.slice(stem.length + 1);

  for (const name of earlier) {
    if (/^assets-[0-9a-f]{8}$/.test(endingOf(name))) rmSync(join(folder, name), { recursive: true });
  }
  // The entry goes last, so that it never names a chunk which is not there yet.
  for (const [name, { content, executable }] of [...files].reverse()) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    if (executable) chmodSync(path, 0o755);
  }
  for (const name of earlier) {
    if (isGenerated(endingOf(name)) && !files.has(name)) rmSync(join(folder, name), { recursive: true });
  }
}

function isGenerated(ending: string): boolean {
  return ending === NOTICES_FILE || /^(chunk|program)-[0-9a-f]{8}\.[cm]js(\.cache|\.map)?$/.test(ending);
}
