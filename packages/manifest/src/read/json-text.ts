import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { printParseErrorCode, visit } from "jsonc-parser";
import type { Fault } from "../issue.js";
import { MAX_DOCUMENT_BYTES, MAX_DOCUMENT_DEPTH, MAX_ISSUES } from "../limits.js";

/** A document's text, or the bytes of a file in UTF-8, or in UTF-16 with a byte order mark. */
export type Source = string | Uint8Array;

/** Reads JSON within the limits, and reports what `JSON.parse` hides. Throws an error that says what is wrong. */
export function readJsonText(source: Source): { data: unknown; duplicates: Fault[] } {
  if (Buffer.byteLength(source) > MAX_DOCUMENT_BYTES) {
    throw new RangeError(`The document is larger than ${MAX_DOCUMENT_BYTES / 2 ** 20} MiB.`);
  }
  const text = (typeof source === "string" ? source : decode(source)).replace(/^\uFEFF/, "");
  if (text.trim() === "") throw new SyntaxError("The document is empty.");
  if (text.includes("\0")) {
    throw new SyntaxError("It has NUL characters, like UTF-32, or UTF-16 with no byte order mark. Save it as UTF-8.");
  }
  const duplicates = findDuplicateExtensionKeys(text);
  return { data: JSON.parse(text), duplicates };
}

function decode(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  const damage = isUtf8(bytes) ? -1 : text.indexOf("\uFFFD");
  if (damage < 0) return text;
  throw new SyntaxError(`Line ${text.slice(0, damage).split("\n").length} is not UTF-8 text. Save the file as UTF-8.`);
}

function findDuplicateExtensionKeys(text: string): Fault[] {
  const duplicates: Fault[] = [];
  const keysByLevel: Set<string>[] = [];
  const enter = () => {
    if (keysByLevel.push(new Set()) <= MAX_DOCUMENT_DEPTH) return;
    throw new RangeError(`The document is nested more than ${MAX_DOCUMENT_DEPTH} levels deep.`);
  };
  const leave = () => void keysByLevel.pop();

  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(key, _offset, _length, _line, _column, parentPath) {
        const keys = keysByLevel.at(-1);
        if (keys?.has(key) && duplicates.length < MAX_ISSUES) {
          const path = [...parentPath(), key];
          if (path[0] === "commands" && path[2] === "extensions" && path.length > 3) {
            duplicates.push({ path, message: "This key appears twice." });
          }
        }
        keys?.add(key);
      },
      onError(code, _offset, _length, line, column) {
        const problem = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
        throw new SyntaxError(`This is not JSON: ${problem.toLowerCase()} at line ${line + 1}, column ${column + 1}.`);
      },
    },
    { disallowComments: true },
  );
  return duplicates;
}
