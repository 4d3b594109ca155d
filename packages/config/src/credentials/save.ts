import type { BaseContext } from "@rungrad/core";
import { isSystemError, systemError } from "../file-error.js";
import { replaceFile } from "../write/locked-write.js";
import type { CredentialsOptions } from "./options.js";
import { CREDENTIAL_FILE_TO_CHANGE } from "./paths.js";
import { forgetSecrets, putSecrets, storeOf } from "./secret-store.js";
import { peek, type StoredToken } from "./stored-token.js";

/**
 * Under the file's lock, stores what `revise` gives, if anything, and returns it. With a store, the file has all but the
 * secrets, so that a login can be listed, claimed and removed without a search of the store.
 */
export async function saveStored<T extends StoredToken | undefined>(
  context: BaseContext,
  options: CredentialsOptions,
  file: string,
  revise: () => T | Promise<T>,
): Promise<T> {
  const store = storeOf(context, options);
  async function revision() {
    const stored = await revise();
    if (!stored) return { result: stored };
    const { token, refreshToken, store: pointer, ...open } = stored;
    const before = peek(file).store;
    if (before?.name !== store?.name) await forgetSecrets(context, options, before);
    const secrets = { token, refreshToken };
    // Secrets that came from the store are not put back: a run that was paused could undo a later write.
    const kept = store
      ? { store: pointer ?? (await putSecrets(context, store, before?.entry ?? file, secrets)) }
      : secrets;
    return {
      content: `${JSON.stringify({ ...open, ...kept }, undefined, 2)}\n`,
      result: { ...open, ...secrets, ...kept } as T,
    };
  }
  try {
    return await replaceFile(file, revision, { private: "always" });
  } catch (error) {
    throw isSystemError(error) ? systemError(file, CREDENTIAL_FILE_TO_CHANGE, error) : error;
  }
}
