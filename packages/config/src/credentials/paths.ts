import type { FileRole } from "../file-error.js";
import type { Account } from "./account.js";

export const CREDENTIAL_FILE: FileRole = { label: "credential file", code: "unauthenticated" };
/** A failure to write or remove it is no reason to log in again. */
export const CREDENTIAL_FILE_TO_CHANGE: FileRole = { ...CREDENTIAL_FILE, code: "failed" };

/** The version 1 file, which names no server. */
export function unboundFile({ folder, profile }: Account): string {
  const name = profile === null ? "credentials.json" : `credentials.${encodeURIComponent(profile)}.json`;
  return process.getBuiltinModule("node:path").join(folder, name);
}

/** Where version 2 files are kept. Releases that would send a token to any server do not look there. */
export function boundFolder({ folder }: Account): string {
  return process.getBuiltinModule("node:path").join(folder, "credentials.d");
}

/**
 * Each server and profile has a file to itself, so that two logins never have to merge. The name is a hash, because a
 * file system may limit its length and ignore its case.
 */
export function boundFile(account: Account, server: string | null): string {
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
  const name = hash.update(JSON.stringify([server, account.profile])).digest("hex");
  return process.getBuiltinModule("node:path").join(boundFolder(account), `${name.slice(0, 32)}.json`);
}

/** Where a device login waits for its approval, beside the file that it is going to fill. */
export function pendingFile(file: string): string {
  return `${file}.pending`;
}
