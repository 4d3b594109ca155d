import { basename, join } from "node:path";
import { namesIn } from "../presence.js";
import type { Account } from "./account.js";
import { TEMPORARY_SUFFIX } from "./copies.js";
import { boundFolder, CREDENTIAL_FILE } from "./paths.js";
import { peek } from "./stored-token.js";

const UNBOUND_NAME = /^credentials(?:\.(.+))?\.json(?:\.pending)?$/;
const BOUND_NAME = /^[\da-f]{32}\.json(?:\.pending)?$/;

/** What may be shown of a stored credential. A version 1 file does not name its server. */
export interface Listed {
  server: string | null;
  profile: string | null;
  account: string | null;
  /** `pending` is a device login that has yet to be finished. */
  kind: "token" | "oauth" | "pending" | "damaged";
  expiresAt: string | null;
  store: string;
  file: string;
}

/** The credential files of every server and profile, temporary ones included. */
export function allFiles(account: Account): string[] {
  const filesIn = (folder: string, pattern: RegExp) =>
    namesIn(folder, CREDENTIAL_FILE)
      .filter((name) => pattern.test(name.replace(TEMPORARY_SUFFIX, "")))
      .map((name) => join(folder, name));
  return [...filesIn(boundFolder(account), BOUND_NAME), ...filesIn(account.folder, UNBOUND_NAME)];
}

export function listed(file: string): Listed {
  const { server, profile, account, expiresAt, token, store, grant } = peek(file);
  const inName = UNBOUND_NAME.exec(basename(file))?.[1];
  const fromName = inName === undefined ? null : process.getBuiltinModule("node:querystring").unescape(inName);
  const kind = file.endsWith(".pending") ? "pending" : grant ? "oauth" : "token";
  return {
    server: textOrNull(server),
    profile: textOrNull(profile) ?? fromName,
    account: textOrNull(account),
    kind: token || store ? kind : "damaged",
    expiresAt: textOrNull(expiresAt),
    store: textOrNull(store?.name) ?? "file",
    file,
  };
}

export function nameOf({ server, profile, file }: Pick<Listed, "server" | "profile" | "file">): string {
  return `${server ?? file}${profile === null ? "" : ` (profile ${profile})`}`;
}

function textOrNull(value: unknown): string | null {
  return typeof value === "string" ? value : null;
}
