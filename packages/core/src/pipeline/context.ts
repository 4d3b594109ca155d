import { escapeLine } from "@rungrad/envelope";
import type { AnyContext, BaseContext, Service } from "../model/context.js";
import type { Given } from "../model/given.js";
import type { Flags } from "../model/input.js";
import type { FlagValues } from "../model/input-types.js";
import type { Route } from "../model/route.js";
import { logSafely } from "../text/safe-text.js";
import { credentialSource } from "./credential.js";
import { type RoutedRun, type Run, warn } from "./run.js";

/** A shared symbol, since a plugin may have been installed with another copy of core. */
const RUN = Symbol.for("rungrad.run");

/** The run that a context belongs to. */
export function runOf(context: BaseContext): RoutedRun {
  return (context as BaseContext & { [RUN]: () => RoutedRun })[RUN]();
}

/** Tells a run its command and what the caller gave, and makes its context. It stays the same object. */
export function routeRun(begun: Run, route: Route, given: Given): RoutedRun {
  const run = Object.assign(begun, { cli: route.tree.cli, route, given }) as RoutedRun;
  run.graceSeconds = route.command.graceSeconds;
  run.context = createContext(run);
  return run;
}

/** All contexts share these. Getters of its own would give each a new shape, which V8 is slow to make and to free. */
const GETTERS = {
  signal: {
    enumerable: true,
    configurable: true,
    get(this: BaseContext) {
      return runOf(this).host.signal;
    },
  },
  mayWrite: {
    enumerable: true,
    configurable: true,
    get(this: BaseContext) {
      return runOf(this).mayWrite === true;
    },
  },
};

function createContext(run: RoutedRun): AnyContext {
  const { host, cli, route } = run;
  const instances = new Map(host.services);

  const members: Omit<AnyContext, keyof typeof GETTERS> & { [RUN]: () => RoutedRun } = {
    [RUN]: () => run,
    cli,
    command: route.path.join(" "),
    env: host.env,
    flags: {},
    args: {},
    reviewed: false,
    log(message) {
      if (!run.presenters.some(({ quiet }) => quiet)) logSafely(host, String(message));
    },
    warn: (message, options) => warn(run, { code: String(options?.code ?? "warning"), message: String(message) }),
    progress({ message, done, total }) {
      const update = { message: message && escapeLine(host.redactor.redact(message)), done, total };
      for (const presenter of run.presenters) presenter.progress?.(update);
      host.progress?.(update);
    },
    setExitCode(given) {
      // A child that a signal ended has the status `null`.
      const code = given === null ? 1 : given;
      if (!Number.isInteger(code) || code < 0 || code > 255) {
        throw new RangeError(`An exit code is a whole number from 0 to 255, and ${code} is not.`);
      }
      run.exitCode = code;
    },
    onClose(cleanUp) {
      host.catchSignals?.();
      run.closers.push(cleanUp);
    },
    secret(value) {
      host.redactor.add(value);
      return value;
    },
    meta(fields) {
      run.meta = { ...run.meta, ...fields };
    },
    use<T>(service: Service<T>) {
      if (!instances.has(service)) instances.set(service, createService(context, service));
      return instances.get(service) as T;
    },
    globals<F extends Flags>(flags: F) {
      const names = Object.keys(flags);
      const stranger = names.find((name) => !route.tree.globalFlags.has(name));
      if (stranger) throw new TypeError(`--${stranger} is not a global flag of ${cli.name}.`);
      return Object.fromEntries(names.map((name) => [name, run.input.flags[name]])) as FlagValues<F>;
    },
    credential: credentialSource(() => context),
  };
  const context = Object.defineProperties(members, GETTERS) as typeof members & AnyContext;
  return context;
}

/** A service's clean-up is added once it is ready, so that it comes before that of the services which it uses. */
function createService<T>(context: AnyContext, service: Service<T>): T {
  const instance = service.create(context);
  if (!service.close) return instance;
  const closeLater = (ready: unknown) => context.onClose(() => service.close?.(ready as Awaited<T>));
  if (instance instanceof Promise) {
    // Whoever uses a service that failed to start hears of it. There is nothing to close.
    const started = instance.then(closeLater, () => {});
    context.onClose(() => started);
  } else closeLater(instance);
  return instance;
}
