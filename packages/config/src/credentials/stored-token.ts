import { readFileSync } from "node:fs";
import type { BaseContext } from "@rungrad/core";
import { fileError, systemError } from "../file-error.js";
import type { CredentialsOptions } from "./options.js";
import { CREDENTIAL_FILE } from "./paths.js";

/** The fields of a credential that go to the `store`, if there is one. */
export interface Secrets {
  token: string;
  refreshToken?: string;
}

/** The client that got a token, and the server that gave it. A refresh token or a device code goes nowhere else. */
export interface Grant {
  issuer: string;
  clientId: string;
  tokenEndpoint: string;
  usesBasic: boolean;
}

/** A run's notice that it is using the refresh token. */
export interface Claim {
  id: string;
  /** The machine or container in which `pid` means something. */
  place: string;
  pid: number;
  since: number;
}

/** What a credential file holds. Version 1 names no server, and version 2 says whose it is. Unknown fields are ignored. */
export interface StoredToken extends Secrets {
  version: 1 | 2;
  server?: string | null;
  profile?: string | null;
  /** What `verify` called the account. */
  account?: string;
  expiresAt?: string;
  /** When to refresh, a little ahead of the expiry. */
  refreshAt?: string;
  grant?: Grant;
  refreshing?: Claim;
  /** Where the secrets are, if not in the file. */
  store?: { name: string; entry: string };
}

/** Which version a file must be of and, in version 2, which server it must be for. */
export type Owner = Pick<StoredToken, "version" | "server" | "profile">;

/** A credential file, and whose it must be. */
export interface Place {
  file: string;
  owner: Owner;
}

const LATEST_VERSION = 2;

/** Reads a file and, if it has them there, its secrets from the store. They are secrets of the run from then on. */
export async function readStored<T extends StoredToken = StoredToken>(
  context: BaseContext,
  options: CredentialsOptions,
  { file, owner }: Place,
): Promise<T> {
  const fields = readFields(file) as T;
  const { version, server, store } = fields;
  if (Number(version) > LATEST_VERSION) throw unusable(file, "comes from a newer release");
  if (version !== owner.version) throw unusable(file, `is damaged: its "version" is not ${owner.version}`);
  if (owner.version === 2 && server !== owner.server) throw unusable(file, "was stored for another server");

  const secrets = store?.entry
    ? await (await import("./secret-store.js")).fetchSecrets(context, options, file, store)
    : {};
  const stored = { ...fields, ...secrets };
  if (typeof stored.token !== "string" || stored.token.trim() === "")
    throw unusable(file, 'is damaged: it has no "token"');
  for (const secret of [stored.token, stored.refreshToken]) if (typeof secret === "string") context.secret(secret);
  return stored;
}

/** Whether a time in a file has come. One that is not there never does. */
export function isPast(time: string | undefined): boolean {
  return Date.parse(time ?? "") <= Date.now();
}

/** What can be read of a file that is only being listed or replaced, and may be damaged. */
export function peek(file: string): Partial<StoredToken> {
  try {
    return readFields(file);
  } catch {
    return {};
  }
}

function readFields(file: string): Partial<StoredToken> {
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

export function unusable(file: string, reason: string): Error {
  return fileError(file, CREDENTIAL_FILE, reason, "Log in again.");
}
