import type { BaseContext } from "@rungrad/core";
import { activeConfig, hasConfig } from "../active-config.js";
import { userFolder } from "../user-folder.js";

/** What a run's credential is filed under. */
export interface Account {
  /** The tool's config folder. */
  folder: string;
  profile: string | null;
}

export async function accountOf(context: BaseContext): Promise<Account> {
  const profile = hasConfig(context) ? (await context.use(activeConfig)).profile : undefined;
  return { folder: userFolder("config", context), profile: profile ?? null };
}
