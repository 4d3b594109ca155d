import type { BaseContext } from "@rungrad/core";

type MaybePromise<T> = T | Promise<T>;

/** Options of the credentials plugin. */
export interface CredentialsOptions {
  /** `false` leaves out the `auth` commands. */
  commands?: boolean;
  /**
   * Checks a token before it is stored. The context's credential is that token. Throw or return `false` to refuse it,
   * and return a text to name its account.
   */
  verify?(context: BaseContext & { token: string }): MaybePromise<unknown>;
  /** Adds `auth login --browser` and `--device`. A function can go by the run's server. */
  oauth?: OAuthOptions | ((context: BaseContext) => MaybePromise<OAuthOptions | undefined>);
  /** Keeps tokens here and not in a file. A function can leave the choice to the user. */
  store?: SecretStore | ((context: BaseContext) => SecretStore | undefined);
}

/** An authorization server, and the tool's registration with it. */
export interface OAuthOptions {
  /** The server's URL. Its endpoints are discovered from there, unless they are given. */
  issuer: string;
  clientId: string;
  /** For servers that want one even from a program on the user's machine. */
  clientSecret?: string;
  /** Many servers give a refresh token only for `offline_access`. */
  scopes?: readonly string[];
  /** For a server without discovery: URLs, or paths from the issuer. */
  endpoints?: { token: string; authorization?: string; device?: string; revocation?: string };
  /** Added to the request that starts a login, as `audience` is for some servers. */
  parameters?: Readonly<Record<string, string>>;
  /** Where the browser comes back to: `http://127.0.0.1/callback` unless set. With no port, a free one is taken. */
  redirectUri?: string;
}

/** A place for secrets, such as the system's keychain. `service` is the tool's name. A method that fails must throw. */
export interface SecretStore {
  /** What it is called in messages. */
  name: string;
  get(service: string, entry: string): MaybePromise<string | undefined>;
  set(service: string, entry: string, secret: string): MaybePromise<void>;
  /** An entry that is not there is no failure. */
  delete(service: string, entry: string): MaybePromise<unknown>;
}
