import { CliError } from "@rungrad/envelope";
import type { BaseContext, Credential } from "../model/context.js";

/** A run's `credential()`. All its callers share one look-up, until it fails or what it found is stale. */
export function credentialSource(contextOf: () => BaseContext): BaseContext["credential"] {
  let latest: Promise<Credential | undefined> | undefined;
  let staleAt = Infinity;
  const forget = () => {
    staleAt = 0;
  };
  return () => {
    if (latest && Date.now() < staleAt) return latest;
    staleAt = Infinity;
    latest = findCredential(contextOf()).then((found) => {
      staleAt = found?.staleAt ?? Infinity;
      const renew = found?.renew;
      return renew ? { ...found, renew: () => renew().finally(forget) } : found;
    });
    latest.catch(forget);
    return latest;
  };
}

/** Asks the variable, then the tool's own resolver, then plugins. What it finds is a secret from then on. */
async function findCredential(context: BaseContext): Promise<Credential | undefined> {
  const { auth: { env, resolve } = {}, plugins = [] } = context.cli;
  const sources = [
    () => ({ token: env && context.env[env], source: `the variable ${env}` }),
    async () => ({ token: await resolve?.(context), source: "the tool's own resolver" }),
    ...plugins.map((plugin) => () => plugin.credential?.(context)),
  ];
  for (const ask of sources) {
    const found = await ask();
    const token = found?.token && context.secret(found.token).trim();
    if (token) return { ...found, token };
  }
  return undefined;
}

export async function requireToken(context: BaseContext): Promise<string> {
  const found = await context.credential();
  if (found) return found.token;
  const { name, auth, plugins = [] } = context.cli;
  const logins = plugins.flatMap(({ loginCommand }) => (loginCommand ? `run "${name} ${loginCommand}"` : []));
  const ways = [...(auth?.env ? [`set ${auth.env}`] : []), ...logins].join(", or ");
  const notes = await Promise.all(plugins.map((plugin) => plugin.credentialHint?.(context)));
  const hint = [ways && `To supply one, ${ways}.`, ...notes].filter(Boolean).join(" ") || undefined;
  throw new CliError("This command needs a credential, and none was found.", { code: "unauthenticated", hint });
}
