import { type BaseContext, CliError } from "@rungrad/core";
import type { CredentialsOptions, SecretStore } from "./options.js";
import { type Secrets, type StoredToken, unusable } from "./stored-token.js";

type Pointer = NonNullable<StoredToken["store"]>;

export function storeOf(context: BaseContext, { store }: CredentialsOptions): SecretStore | undefined {
  return typeof store === "function" ? store(context) : store;
}

export async function fetchSecrets(
  context: BaseContext,
  options: CredentialsOptions,
  file: string,
  { name, entry }: Pointer,
): Promise<Secrets> {
  const store = storeOf(context, options);
  if (!store || store.name !== name) throw unusable(file, `has its token in the ${name}, which this run does not use`);
  const text = await attempt(context, store, () => store.get(context.cli.name, entry));
  try {
    const { token, refreshToken } = JSON.parse(text ?? "");
    return { token, refreshToken };
  } catch {
    throw unusable(file, `had its token in the ${name}, where it is gone or damaged`);
  }
}

export async function putSecrets(
  context: BaseContext,
  store: SecretStore,
  entry: string,
  secrets: Secrets,
): Promise<Pointer> {
  await attempt(context, store, () => store.set(context.cli.name, entry, JSON.stringify(secrets)));
  return { name: store.name, entry };
}

export async function forgetSecrets(
  context: BaseContext,
  options: CredentialsOptions,
  pointer?: Pointer,
): Promise<void> {
  if (!pointer?.entry) return;
  const { name, entry } = pointer;
  const store = storeOf(context, options);
  if (store && store.name === name) {
    await attempt(context, store, () => store.delete(context.cli.name, entry));
    return;
  }
  context.warn(`The ${name} still has the entry "${entry}", since this run does not use it.`, {
    code: "left_in_store",
  });
}

async function attempt<T>({ cli }: BaseContext, { name }: SecretStore, step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (cause) {
    const reason = String((cause as Error)?.message ?? cause).replace(/\.$/, "");
    throw new CliError(`The ${name} cannot be used (${reason}). No file was used in its place.`, {
      code: "store_unavailable",
      hint: `Unlock or start the ${name}${cli.auth?.env ? `, or set ${cli.auth.env}` : ""}.`,
      cause,
    });
  }
}
