// An entry of its own, since core puts all that it takes from the main one into the file that every run loads.

/** Output that is no JSON, as the result in an envelope. */
export type RawResult = { encoding: "utf8" | "base64"; data: string };

/**
 * Gives bytes as text if they are UTF-8 without NUL, and otherwise as Base64. `cleanBinary` gets its turn before Base64
 * hides them from a redactor.
 */
export function toRawResult(bytes: Buffer, cleanBinary = (binary: Buffer): Buffer => binary): RawResult {
  const isText = process.getBuiltinModule("node:buffer").isUtf8(bytes) && !bytes.includes(0);
  if (isText) return { encoding: "utf8", data: bytes.toString() };
  return { encoding: "base64", data: cleanBinary(bytes).toString("base64") };
}
