import { existsSync } from "node:fs";
import {
  type BaseContext,
  CliError,
  type Command,
  defineCommand,
  defineFlags,
  defineService,
  UsageError,
} from "@rungrad/core";
import { runOf } from "@rungrad/core/host";
import { entryAt } from "../presence.js";
import { type Account, accountOf } from "./account.js";
import { copiesOf, removeCopies } from "./copies.js";
import { createProfile, planProfile } from "./new-profile.js";
import type { Tokens } from "./oauth/tokens.js";
import { offeredToken } from "./offered-token.js";
import type { CredentialsOptions } from "./options.js";
import { ownServer } from "./own-server.js";
import { boundFile, CREDENTIAL_FILE, pendingFile, unboundFile } from "./paths.js";
import { saveStored } from "./save.js";
import { serverOf } from "./server.js";
import { type Owner, peek, type StoredToken } from "./stored-token.js";

const FLOWS = ["browser", "device", "finish"] as const;

const TOKEN_FLAGS = defineFlags({
  "from-env": { type: "string", description: "The name of a variable that holds it", excludes: ["from-file"] },
  "from-file": { type: "string", description: "A file that holds it, or - for stdin", complete: "file" },
});

const ALL_FLAGS = defineFlags({
  ...TOKEN_FLAGS,
  browser: {
    type: "boolean",
    description: "Log in with a browser on this machine",
    excludes: ["from-env", "from-file", "device", "finish"],
  },
  device: {
    type: "boolean",
    description: "Log in with a code, on any device. Under --json it returns at once",
    excludes: ["from-env", "from-file", "finish"],
  },
  finish: { type: "boolean", description: "Complete a login that --device began", excludes: ["from-env", "from-file"] },
  wait: { type: "integer", description: "How many seconds to wait for the approval" },
});

/** Takes an offered token from `plan` to `apply`. A plan may not hold it, and its file may be a pipe that is read once. */
const offered = defineService((): { token?: string; account?: string } => ({}));

export function loginCommand(options: CredentialsOptions): Command {
  const { oauth } = options;
  return defineCommand({
    name: "login",
    summary: oauth
      ? "Log in, or store a credential from a variable or a file"
      : "Store a credential, read from a variable or a file",
    description: "With no flag, it stores what is in the tool's own variable. It never prompts.",
    flags: (oauth ? ALL_FLAGS : TOKEN_FLAGS) as typeof ALL_FLAGS,
    stdin: true,
    related: ["auth status", "auth logout"],
    errors: oauth && { authorization_pending: "The login has not been approved yet. Run --finish again" },
    async plan(context) {
      const { flags, use } = context;
      // Without `oauth`, these names may be the tool's own.
      const flow = oauth && FLOWS.find((name) => flags[name]);
      if (oauth && flags.wait !== undefined && (!flow || flags.wait < 0)) {
        throw new UsageError("--wait takes 0 or more seconds, and goes with --browser, --device or --finish.");
      }
      const offer = { file: flags["from-file"], variable: flags["from-env"], canLogIn: oauth !== undefined };
      const token = flow ? undefined : await offeredToken(context, offer);
      const account = await accountOf(context);
      const server = await serverOf(context);
      const isBound = context.cli.auth?.server !== undefined;
      const store = isBound ? boundFile(account, server) : unboundFile(account);
      const remove = isBound ? await superseded(context, account, { server, token }) : [];
      const newProfile = await planProfile(context, server);
      const issuer = flow && (await (await import("./oauth/client.js")).oauthOf(context, options)).issuer;
      if (token) Object.assign(use(offered), { token, account: await verified(context, options, token) });
      const replaces = existsSync(store) || remove.length > 0;
      return { store, server, profile: account.profile, flow, issuer, newProfile, replaces, remove };
    },
    async apply({ store: file, server, profile, flow, newProfile, remove }, context) {
      const owner: Owner = context.cli.auth?.server ? { version: 2, server, profile } : { version: 1 };
      const pending = { file: pendingFile(file), owner };
      const { wait } = context.flags;
      let tokens = context.use(offered) as Tokens & { account?: string };

      if (flow === "browser") tokens = await (await import("./oauth/browser.js")).browserLogin(context, options, wait);
      else if (flow) {
        const { beginDeviceLogin, finishDeviceLogin } = await import("./oauth/device.js");
        if (flow === "device") {
          const code = await beginDeviceLogin(context, options, pending);
          await createProfile(newProfile);
          if (runOf(context).format !== "text" && wait === undefined)
            return { status: "pending" as const, server, profile, ...code };
        }
        tokens = await finishDeviceLogin(context, options, pending, wait);
      }
      const account = flow ? await verified(context, options, tokens.token) : tokens.account;

      const { store } = await saveStored<StoredToken>(context, options, file, () => ({ ...owner, ...tokens, account }));
      await createProfile(newProfile);
      await removeCopies(context, options, [...remove, ...copiesOf(pending.file)]);
      return { status: "stored" as const, file, server, profile, account, store: store?.name ?? "file" };
    },
    render(result) {
      if (result.status === "pending") return result.next;
      const { file, server, account, store } = result;
      const whose = `${account ? ` of ${account}` : ""}${server ? ` for ${server}` : ""}`;
      return `Stored the credential${whose} in ${store === "file" ? file : `the ${store}`}`;
    },
  });
}

/** Gives the account's name, if `verify` knows one. */
async function verified(
  context: BaseContext,
  { verify }: CredentialsOptions,
  token: string,
): Promise<string | undefined> {
  if (!verify) return undefined;
  // Services, such as an API client, ask this very context for the credential.
  const verdict = await verify(
    Object.assign(context, { token, credential: async () => ({ token, source: "this login" }) }),
  );
  if (verdict === false)
    throw new CliError("The credential was refused, so it was not stored.", { code: "unauthenticated" });
  return typeof verdict === "string" ? verdict : undefined;
}

/** The version 1 file goes if it is this server's, or holds this token, which an older release would send anywhere. */
async function superseded(
  context: BaseContext,
  account: Account,
  { server, token }: { server: string | null; token: string | undefined },
): Promise<string[]> {
  const file = unboundFile(account);
  if (!entryAt(file, CREDENTIAL_FILE)) return [];
  const isSame = token !== undefined && peek(file).token === token;
  return isSame || (await ownServer(context, account.profile)) === server ? copiesOf(file) : [];
}
