import type { BaseContext } from "@rungrad/core";
import { runOf } from "@rungrad/core/host";
import { activeConfig, hasConfig } from "../active-config.js";
import { withKey, withProfile } from "../edit/change.js";
import { configPath, editConfig, readConfig } from "../edit/save.js";
import { originOf } from "./server.js";

/** A profile that a login adds to the config file. */
export interface NewProfile {
  file: string;
  name: string;
  /** The keys that lead it to the server of the login, without which its credential would never be read. */
  settings: Record<string, string>;
}

export async function planProfile(context: BaseContext, server: string | null): Promise<NewProfile | undefined> {
  const active = hasConfig(context) ? await context.use(activeConfig) : undefined;
  if (!active?.isNewProfile) return undefined;
  const { route, input } = runOf(context);
  const settings = [...route.tree.globalFlags].flatMap(([name, { config, secret, default: usual }]) => {
    const value = input.plain.get(`--${name}`);
    return config && !secret && value !== usual && namesServer(value, server) ? [[config, value]] : [];
  });
  const profile = { file: configPath(context), name: active.profile as string, settings: Object.fromEntries(settings) };
  // A file that cannot take the profile must stop the login before it begins.
  withNewProfile((await readConfig(profile.file)).text, profile);
  return profile;
}

export async function createProfile(profile: NewProfile | undefined): Promise<void> {
  if (profile) await editConfig(profile.file, (text) => withNewProfile(text, profile));
}

function withNewProfile(text: string, { file, name, settings }: NewProfile): string {
  const entries = Object.entries(settings);
  if (entries.length === 0) return withProfile(text, file, name);
  return entries.reduce(
    (edited, [key, value]) => withKey(edited, { file, profile: name, key, takesMap: false }, value),
    text,
  );
}

/** Whether a value is the server's URL or its host. One with a password is not written down. */
function namesServer(value: unknown, server: string | null): boolean {
  if (typeof value !== "string" || server === null || value.includes("@")) return false;
  const url = value.includes("://") ? value : `${server.split("//")[0]}//${value}`;
  return Boolean(URL.canParse(url) && new URL(url).host) && originOf(url) === server;
}
