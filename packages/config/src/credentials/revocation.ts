import type { BaseContext } from "@rungrad/core";
import { entryAt } from "../presence.js";
import type { CredentialsOptions } from "./options.js";
import { CREDENTIAL_FILE } from "./paths.js";
import { type Grant, peek, readStored, type StoredToken } from "./stored-token.js";

/** A credential file with an OAuth login. */
interface Login {
  file: string;
  fields: StoredToken;
  grant: Grant;
}

/** The finished OAuth logins in these files. A link is passed over, since the file that it leads to is among them. */
export function loginsIn(files: readonly string[]): Login[] {
  return files.flatMap((file) => {
    const fields = (entryAt(file, CREDENTIAL_FILE)?.isFile() ? peek(file) : {}) as StoredToken;
    const isPending = "userCode" in fields;
    return fields.grant?.issuer && !isPending ? [{ file, fields, grant: fields.grant }] : [];
  });
}

/**
 * Reads a login's tokens before its file is removed, and gives the step that revokes them afterwards. That step gives the
 * issuer if it revoked them. A failure of either is only a warning.
 */
export async function prepareRevocation(
  context: BaseContext,
  options: CredentialsOptions,
  { file, fields, grant }: Login,
): Promise<() => Promise<string | undefined>> {
  function warn(error: Error): undefined {
    context.signal.throwIfAborted();
    context.warn(`The login at ${grant.issuer} was not revoked, and may still be valid. ${error.message}`, {
      code: "not_revoked",
    });
  }
  const secrets = await readStored(context, options, { file, owner: fields }).catch(warn);
  return async () => {
    const { revoke } = await import("./oauth/revoke.js");
    const isRevoked = secrets && (await revoke(context, options, grant, secrets).catch(warn));
    return isRevoked ? grant.issuer : undefined;
  };
}
