import type { BaseContext, MetaContext, Service, Settings } from "@rungrad/core";
import { validate } from "@rungrad/core/host";
import { findOwnFile } from "../file/own-file.js";
import { toolFacts } from "../tool-facts.js";
import { FOLDER_VARIABLES } from "../user-folder.js";
import { serverOf } from "./server.js";

/** The server that the user's own config file or the default gives, which is the one that a version 1 file is for. */
export async function ownServer(context: BaseContext, profile: string | null): Promise<string | null> {
  const { path, exists } = toolFacts(context).hasConfig ? findOwnFile(context) : { path: undefined, exists: false };
  const settings =
    path && exists ? await (await import("../file/load.js")).loadSettings(path, profile ?? undefined) : undefined;
  // A tool may well throw when it is told of no server.
  return serverOf(await withoutCallerInput(context, profile, settings)).catch(() => null);
}

/** The context as it would be with no flag but the profile, no variable but those of the folders, and these settings. */
async function withoutCallerInput(
  context: BaseContext,
  profile: string | null,
  settings: Settings | undefined,
): Promise<BaseContext> {
  const env = Object.fromEntries(FOLDER_VARIABLES.map((name) => [name, context.env[name]]));
  const { session: actual } = context;
  const given = { ...actual.given, flags: new Map(profile === null ? [] : [["profile", [profile]]]), args: new Map() };
  const session = { ...actual, given, host: overlay(actual.host, { env }) };
  const { flags } = await validate(session, { flags: session.route.flags, settings, partial: true });

  // The run's own instances have seen the caller's input.
  const instances = new Map<Service<unknown>, unknown>();
  const bare: BaseContext = overlay(context, {
    session,
    env,
    flags,
    args: {},
    globals: (declared: object) => Object.fromEntries(Object.keys(declared).map((name) => [name, flags[name]])),
    credential: async () => undefined,
    use(service: Service<unknown>) {
      if (!instances.has(service)) instances.set(service, service.create(bare as MetaContext));
      return instances.get(service);
    },
  });
  return bare;
}

/** A spread would read `signal`, and the process would start to listen for signals. */
function overlay<T extends object>(base: T, fields: object): T {
  return Object.create(base, Object.getOwnPropertyDescriptors(fields));
}
