import { readFileSync } from "node:fs";

/** The files in licences/, each the unchanged text of its publisher. */
const LICENCES = {
  "MIT.txt": "The MIT licence",
  "LGPL-2.0.txt": "The GNU Library General Public License, version 2, by the Free Software Foundation",
  "LGPL-2.1.txt": "The GNU Lesser General Public License, version 2.1, by the Free Software Foundation",
  "Apache-2.0.txt": "The Apache License, version 2.0, by the Apache Software Foundation",
};

/**
 * npm's packages of Bun carry no licence file to copy, so the texts are kept here. Bun's list of its libraries changes
 * with each release, so the notice links to the one for this version.
 */
export function bunNotice(version: string): string {
  const texts = Object.entries(LICENCES).map(([file, title]) => {
    const text = readFileSync(new URL(`./licences/${file}`, import.meta.url), "utf8");
    return `----- ${title}\n\n${text.trimEnd()}`;
  });
  return `Bun ${version} (MIT)

This program contains the Bun runtime, by Oven and Bun's contributors, which is under the MIT licence.

Bun is linked statically with JavaScriptCore and other parts of WebKit, under version 2 of the GNU Library General
Public License, and with TinyCC, under version 2.1 of the GNU Lesser General Public License. You may change those
libraries and link Bun with them again. The sources are at:
https://github.com/oven-sh/bun/tree/bun-v${version}
https://github.com/oven-sh/webkit

Bun holds uSockets, simdutf and other libraries under version 2.0 of the Apache License. Those four licences follow.

Bun also holds BoringSSL, ICU, Brotli, zlib-ng, Zstandard, mimalloc, c-ares and more. This notice has neither their own
licence files nor any library's copyright notice. The whole list, with each licence and the steps for linking, is at:
https://github.com/oven-sh/bun/blob/bun-v${version}/LICENSE.md

${texts.join("\n\n")}`;
}
