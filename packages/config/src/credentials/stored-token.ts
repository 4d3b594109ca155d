import { readFileSync } from "node:fs";
import { fileError, systemError } from "../presence.js";
import { CREDENTIAL_FILE } from "./paths.js";

/**
 * What a credential file holds. Version 1 has only a token, and version 2 says whose it is. Other fields are ignored,
 * so that a refresh token or an expiry can be added without a new version.
 */
export type StoredToken =
  { version: 1; token: string } | { version: 2; server: string | null; profile: string | null; token: string };

const LATEST_VERSION = 2;

export function storedText(stored: StoredToken): string {
  return `${JSON.stringify(stored, undefined, 2)}\n`;
}

/** The token of a file that must be of this version and, in version 2, for this server. */
export function readToken(file: string, expected: { version: 1 } | { version: 2; server: string | null }): string {
  const { version, server, token } = readFields(file);
  if (Number(version) > LATEST_VERSION) throw unusable(file, "comes from a newer release");
  if (typeof token !== "string" || token.trim() === "") throw unusable(file, 'is damaged: it has no "token"');
  if (version !== expected.version) throw unusable(file, `is damaged: its "version" is not ${expected.version}`);
  if (expected.version === 2 && server !== expected.server) throw unusable(file, "was stored for another server");
  return token;
}

/** What can be read of a file that is only being listed or replaced, and may be damaged. */
export function peek(file: string): Record<string, unknown> {
  try {
    return readFields(file);
  } catch {
    return {};
  }
}

function readFields(file: string): Record<string, unknown> {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw systemError(file, CREDENTIAL_FILE, error);
  }
  try {
    return { ...JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)) };
  } catch {
    // The parser's message would quote the file.
    throw unusable(file, "is damaged: it is not JSON in UTF-8");
  }
}

function unusable(file: string, reason: string): Error {
  return fileError(file, CREDENTIAL_FILE, reason, "Log in again.");
}
