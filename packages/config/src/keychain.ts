import { CliError } from "@rungrad/core";
import type { SecretStore } from "./credentials/options.js";

/**
 * The system's keychain, as a `store` for `credentials()`. The tool must depend on `@napi-rs/keyring`, which loads when a
 * stored credential is first needed.
 */
export function keychain(): SecretStore {
  return {
    name: "keychain",
    get: async (service, entry) => (await (await open(service, entry)).getPassword()) ?? undefined,
    set: async (service, entry, secret) => (await open(service, entry)).setPassword(secret),
    delete: async (service, entry) => (await open(service, entry)).deleteCredential(),
  };
}

async function open(service: string, entry: string) {
  const { AsyncEntry } = await import("@napi-rs/keyring").catch((cause) => {
    throw new CliError("the package @napi-rs/keyring is missing, or has no build for this system", { cause });
  });
  // Left to itself, the library would make do with the kernel's keyring, which forgets all at a restart.
  return new AsyncEntry(service, entry, { linux: { store: "secret-service" } });
}
