import { printParseErrorCode, visit } from "jsonc-parser";
import type { Finding } from "../issue.js";
import { MAX_DOCUMENT_BYTES, MAX_DOCUMENT_DEPTH, MAX_ISSUES } from "../limits.js";

/** Reads JSON within the limits, and reports what `JSON.parse` hides. Throws an error that says what is wrong. */
export function readJsonText(source: string): { data: unknown; duplicates: Finding[] } {
  if (Buffer.byteLength(source) > MAX_DOCUMENT_BYTES) {
    throw new RangeError(`The document is larger than ${MAX_DOCUMENT_BYTES / 2 ** 20} MiB.`);
  }
  const text = source.replace(/^\uFEFF/, "");
  if (text.trim() === "") throw new SyntaxError("The document is empty.");
  const duplicates = findDuplicateExtensionKeys(text);
  return { data: JSON.parse(text), duplicates };
}

function findDuplicateExtensionKeys(text: string): Finding[] {
  const duplicates: Finding[] = [];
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
          if (path[0] === "commands" && path[2] === "extensions") {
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
