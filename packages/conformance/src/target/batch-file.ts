// Only cmd.exe can run a batch file, and it reads the arguments again on each line that names them. No quoting holds
// through that for every file. So a file that only starts another program is skipped, and others get no risky text.
import { readFileSync } from "node:fs";
import { dirname, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { TargetError } from "./target-error.js";

/** What `CALL`, delayed expansion or a line such as `IF "%1"==""` would act on, even inside quotes. */
const RISKY = /["%!^&|<>\r\n]/;

/** cmd.exe takes 8,191 characters, and the file's own line needs some of them. */
const MAX_CHARACTERS = 7500;

/** The lines that have no bearing on the program, among them those of the shims of npm, pnpm and Yarn. */
const FILLERS = [
  /^(|echo off|rem( .*)?|::.*|setlocal|endlocal|exit \/b( %errorlevel%)?)$/i,
  /^(GOTO start|:start|:find_dp0|CALL :find_dp0|SET dp0=%~dp0|SET PATHEXT=%PATHEXT:;\.JS;=;%|\)|\) ELSE \()$/,
  /^IF (EXIST "(%dp0%|%~dp0)\\node\.exe"|NOT DEFINED NODE_PATH) \($/,
  /^SET "_prog=(node|%dp0%\\node\.exe)"$/,
];
const NODE_PATH = /^SET "NODE_PATH=([^"%]*?)(;%NODE_PATH%)?"$/;
const BEFORE_PROGRAM = /^(endLocal & goto #_undefined_# 2>NUL \|\| title %COMSPEC% & |call )/i;
const OWN_FOLDER = /(%dp0%|%~dp0)\\?/gi;
const NODE = /^(%_prog%|(%~dp0\\)?node(\.exe)?)$/i;

/** What a batch file does, if all that it does is to hand its arguments to a program. */
export interface Shim {
  /** The program, which is `node` for Node, and the words that go before the arguments. */
  words: [string, ...string[]];
  /** Where pnpm tells the program to look for modules. */
  nodePath?: string;
}

export function isBatchFile(file: string): boolean {
  // Windows ignores dots and spaces at the end of a name.
  return /\.(cmd|bat)[. ]*$/i.test(file);
}

/** Gives nothing for a file with any line that is not understood. */
export function readShim(file: string): Shim | undefined {
  const lines = readFileSync(file, "utf8")
    .split("\n")
    .map((line) => line.trim().replace(/^@/, ""))
    .filter((line) => !FILLERS.some((filler) => filler.test(line)));
  const nodePath = lines.map((line) => NODE_PATH.exec(line)?.[1]).find(Boolean);
  const [words, ...others] = lines.filter((line) => !NODE_PATH.test(line)).map((line) => wordsOf(line, dirname(file)));
  // A shim may have one line for a Node beside it, and one for the Node on PATH.
  return words && others.every((other) => isDeepStrictEqual(other, words)) ? { words, nodePath } : undefined;
}

/** The words before the `%*` that ends a line, unless cmd.exe would make more of them than they say. */
function wordsOf(line: string, folder: string): Shim["words"] | undefined {
  const written = line.replace(BEFORE_PROGRAM, "").match(/(?:"[^"]*"|\S)+/g) ?? [];
  if (written.pop() !== "%*") return undefined;
  const [program, ...rest] = written
    .map((word) => word.replace(/^"(.*)"$/, "$1"))
    .map((word, index) => (index === 0 && NODE.test(word) ? "node" : word));
  if (!program || [program, ...rest].some((word) => RISKY.test(word.replace(OWN_FOLDER, "")))) return undefined;
  const expand = (word: string) => word.replace(OWN_FOLDER, () => folder + sep).replaceAll("\\", sep);
  return [expand(program), ...rest.map(expand)];
}

export function checkBatchArguments(file: string, argv: readonly string[]): void {
  const hint = "Name the program that the batch file starts, in place of the batch file.";
  for (const [index, word] of argv.entries()) {
    const [character] = RISKY.exec(word) ?? [];
    if (!character) continue;
    // The argument itself may be a secret.
    const [flag] = /^--[\w-]+(?==)/.exec(word) ?? /^--[\w-]+$/.exec(argv[index - 1] ?? "") ?? [];
    const place = flag ? `The value of ${flag}` : `Argument ${index + 1}`;
    const name = /\s/.test(character) ? "a line break" : `the character ${character}`;
    throw new TargetError("usage", `${place} has ${name}, which cmd.exe could act on as it runs ${file}.`, hint);
  }
  if ([file, ...argv].join('" "').length > MAX_CHARACTERS) {
    const message = `The arguments are over ${MAX_CHARACTERS} characters, which is more than cmd.exe can give ${file}.`;
    throw new TargetError("usage", message, hint);
  }
}
