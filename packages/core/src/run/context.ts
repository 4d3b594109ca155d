import { escapeLine } from "@rungrad/envelope";
import type { AnyContext, Credential } from "../definition/context.js";
import type { FlagValues } from "../definition/inference.js";
import type { Flags } from "../definition/input.js";
import type { Presenter, Settings } from "../definition/plugin.js";
import type { Service } from "../definition/service.js";
import { type Inputs, validate } from "../validation/validate.js";
import { findCredential } from "./credential.js";
import type { Session } from "./host.js";
import { logSafely } from "./log.js";

/** All that one call gathers on its way. No other call shares any of it. */
export interface RunState {
  context: AnyContext;
  /** The value of every flag, including those of the framework and of plugins. */
  flags: Record<string, unknown>;
  meta: object;
  presenter: Presenter;
}

export function createState(session: Session): RunState {
  const { host, tool } = session;
  const instances = new Map(host.services);
  let credential: Promise<Credential | undefined> | undefined;

  const context: AnyContext = {
    session,
    env: host.env,
    flags: {},
    args: {},
    get signal() {
      return host.signal;
    },
    log(message) {
      if (!state.presenter.quiet) logSafely(host, String(message));
    },
    progress({ message, done, total }) {
      const update = { message: message && escapeLine(host.redactor.redact(message)), done, total };
      state.presenter.progress?.(update);
      host.progress?.(update);
    },
    secret(value) {
      host.redactor.add(value);
      return value;
    },
    meta(fields) {
      state.meta = { ...state.meta, ...fields };
    },
    use<T>(service: Service<T>) {
      if (!instances.has(service)) instances.set(service, service.create(context));
      return instances.get(service) as T;
    },
    globals<F extends Flags>(flags: F) {
      const names = Object.keys(flags);
      const stranger = names.find((name) => !tool.globalFlags.has(name));
      if (stranger) throw new TypeError(`--${stranger} is not a global flag of ${tool.name}.`);
      return Object.fromEntries(names.map((name) => [name, state.flags[name]])) as FlagValues<F>;
    },
    credential: () => (credential ??= findCredential(context)),
  };
  const state: RunState = { context, flags: {}, meta: {}, presenter: {} };
  return state;
}

/** Validates the input into the state. */
export async function readInput(state: RunState, inputs: Omit<Inputs, "settings">): Promise<void> {
  const { context } = state;
  const { session } = context;
  const settings = session.tool.plugins.length > 0 ? await readSettings(state, inputs.partial) : undefined;
  const values = await validate(session, { ...inputs, settings });
  state.flags = values.flags;
  context.args = values.args;
  for (const name in { ...session.route.command.flags, ...session.tool.cli.globalFlags }) {
    context.flags[name] = values.flags[name];
  }
}

/** A plugin's own flags are validated ahead of the rest, since they say where its settings are. */
async function readSettings(state: RunState, partial: boolean | undefined): Promise<Settings | undefined> {
  const { session } = state.context;
  for (const plugin of session.tool.plugins) {
    if (!plugin.settings) continue;
    const flags = new Map(Object.entries(plugin.globalFlags ?? {}));
    state.flags = (await validate(session, { flags, partial: true })).flags;
    const settings = await plugin.settings(state.context, { partial });
    if (settings) return settings;
  }
  return undefined;
}
