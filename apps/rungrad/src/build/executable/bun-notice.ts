/** npm's packages of Bun carry no licence file to copy, so this states the terms and points to their full text. */
export function bunNotice(version: string): string {
  return `Bun ${version} (MIT)

This program contains the Bun runtime, by Oven and Bun's contributors, which is under the MIT licence:
https://opensource.org/license/mit

Bun is linked statically with JavaScriptCore and other parts of WebKit, under version 2 of the GNU Library General
Public License, and with TinyCC, under version 2.1 of the GNU Lesser General Public License. You may change those
libraries and link Bun with them again. The sources are at:
https://github.com/oven-sh/bun/tree/bun-v${version}
https://github.com/oven-sh/webkit

Bun also holds BoringSSL, ICU, Brotli, zlib-ng, Zstandard, mimalloc, c-ares, uSockets and other libraries under their own
licences. The whole list, with each licence and the steps for linking, is at:
https://github.com/oven-sh/bun/blob/bun-v${version}/LICENSE.md`;
}
