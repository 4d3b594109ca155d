import { type BaseContext, defineGroup, type Plugin } from "@rungrad/core";
import { activeConfig } from "./active-config.js";
import { findUserFolder, userFolder } from "./user-folder.js";

/** Options of the credentials plugin. */
export interface CredentialsOptions {
  /** `false` leaves out `auth login`, `auth status` and `auth logout`. */
  commands?: boolean;
}

/** Where the credential of a run's profile is kept. */
export type Locate = (context: BaseContext) => Promise<{ file: string; profile: string | null }>;

/** Each profile has a file to itself, so that two logins never have to merge. */
const locate: Locate = async (context) => {
  const hasConfig = context.session.tool.plugins.some(({ name }) => name === "config");
  const profile = (hasConfig ? (await context.use(activeConfig)).profile : undefined) ?? null;
  const name = profile === null ? "credentials.json" : `credentials.${encodeURIComponent(profile)}.json`;
  return { file: process.getBuiltinModule("node:path").join(userFolder("config", context), name), profile };
};

/** Adds the `auth` commands, and supplies the stored credential when the variable has none. */
export function credentials({ commands = true }: CredentialsOptions = {}): Plugin {
  const group = defineGroup({
    name: "auth",
    summary: "Manage the stored credential",
    mcp: false,
    commands: async () => (await import("./credentials/commands.js")).authCommands(locate),
  });
  return {
    name: "credentials",
    commands: commands ? [group] : [],
    loginCommand: commands ? "auth login" : undefined,
    async credential(context) {
      if (!findUserFolder("config", context)) return undefined;
      const { file } = await locate(context);
      if (!process.getBuiltinModule("node:fs").existsSync(file)) return undefined;
      return { token: (await import("./credentials/stored-token.js")).readToken(file), source: file };
    },
  };
}
