import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { foldersUpFrom, packageOf } from "./packages.js";

/** What a file of notices is called, or what its name ends in. */
export const NOTICES_FILE = "THIRD-PARTY-NOTICES.txt";

const SEPARATOR = `\n\n${"=".repeat(79)} next package\n\n`;
const OWN_TERMS = /^((mit-|un)?licen[cs]e|copying|copyright|notice)/i;
/** How packages name the notices of what they have bundled themselves. */
const INLINED_TERMS = /third[-_ ]?party.*(notice|licen[cs]e)|\.(licen[cs]es?|legal)\.(txt|md)$/i;

/**
 * The licence notices for the packages that these files come from, and for what those packages have inlined. The
 * package in `ownFolder` needs none. With no other package, the text is empty.
 * @param {string[]} files
 * @param {string | undefined} ownFolder
 */
export function noticesFor(files, ownFolder) {
  /** @type {Map<string, import("./packages.js").Package>} */
  const ownerByFolder = new Map();
  for (const start of new Set(files.filter(isAbsolute).map(dirname))) {
    const owner = packageOf(start);
    if (!owner || owner.folder === ownFolder) continue;
    for (const folder of foldersUpFrom(start)) if (folder.startsWith(owner.folder)) ownerByFolder.set(folder, owner);
  }
  const notices = [...ownerByFolder].flatMap(([folder, owner]) => [
    ...(folder === owner.folder ? [noticeOf(owner)] : []),
    ...textsIn(folder, INLINED_TERMS).flatMap((text) => text.split(SEPARATOR)),
    ...(folder === owner.folder ? [] : textsIn(folder, OWN_TERMS)),
  ]);
  return notices.length > 0 ? `${[...new Set(notices)].sort().join(SEPARATOR)}\n` : "";
}

/**
 * Puts one more notice in front of those of `noticesFor`.
 * @param {string} notices
 * @param {string} notice
 */
export const withNotice = (notices, notice) => notice + (notices ? SEPARATOR + notices : "\n");

/** @param {import("./packages.js").Package} owner */
function noticeOf({ folder, name, version, license, author }) {
  const licenseName = typeof license === "object" ? license?.type : license;
  const heading = [name, version, licenseName && `(${licenseName})`].filter(Boolean).join(" ");
  const terms = licenceFolders(folder)
    .map((candidate) => textsIn(candidate, OWN_TERMS))
    .find((texts) => texts.length > 0);
  if (terms) return [heading, ...terms].join("\n\n");

  const authorName = typeof author === "object" ? author?.name : author;
  const readme = textsIn(folder, /^readme/i).join("\n");
  const section = /^(#+ *licen[cs]e|licen[cs]e\r?\n[-=]{3})[\s\S]*/im.exec(readme)?.[0];
  return [heading, authorName && `By ${authorName}`, section].filter(Boolean).join("\n\n");
}

/**
 * A package that is linked from a workspace often has its licence at the repository's root.
 * @param {string} folder
 */
function licenceFolders(folder) {
  if (folder.includes("node_modules")) return [folder];
  const above = foldersUpFrom(folder);
  const root = above.findLast((candidate) => existsSync(join(candidate, "package.json")));
  return above.slice(0, above.indexOf(root ?? folder) + 1);
}

/**
 * @param {string} folder
 * @param {RegExp} pattern
 */
function textsIn(folder, pattern) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && pattern.test(entry.name) && !/\.([cm]?[jt]sx?|json|map)$/.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), "utf8").trim());
}
