import { defineGroup, type Plugin } from "@rungrad/core";
import { accountOf } from "./credentials/account.js";
import type { CredentialsOptions } from "./credentials/options.js";
import { boundFolder, CREDENTIAL_FILE, unboundFile } from "./credentials/paths.js";
import { serverOf } from "./credentials/server.js";
import { isPresent } from "./presence.js";
import { findUserFolder } from "./user-folder.js";

/** Adds the `auth` commands, and supplies the stored credential when the variable has none. */
export function credentials(options: CredentialsOptions = {}): Plugin {
  const { commands = true } = options;
  const group = defineGroup({
    name: "auth",
    summary: "Manage the stored credential",
    mcp: false,
    commands: async () => (await import("./credentials/commands.js")).authCommands(options),
  });
  return {
    name: "credentials",
    commands: commands ? [group] : [],
    loginCommand: commands ? "auth login" : undefined,
    async credential(context) {
      if (!findUserFolder("config", context)) return undefined;
      const account = await accountOf(context);
      const places = [unboundFile(account), ...(context.cli.auth?.server ? [boundFolder(account)] : [])];
      if (!places.some((path) => isPresent(path, CREDENTIAL_FILE))) return undefined;
      return (await import("./credentials/lookup.js")).storedCredential(context, account, options);
    },
    async credentialHint(context) {
      const server = await serverOf(context);
      return server ? `A stored credential belongs to one server, and none is stored for ${server}.` : undefined;
    },
  };
}
