import { CliError, type Failure, fail, messageOf, type Outcome, succeed } from "@rungrad/envelope";
import type { Tool } from "../routing/tool.js";
import { createState, type RunState, readInput } from "./context.js";
import { type Handled, passGates } from "./gates.js";
import type { Host, Session } from "./host.js";
import { logSafely } from "./log.js";
import { viewText } from "./render.js";

/** An outcome, and in text mode the text that stands for its result. */
export interface Answer {
  outcome: Outcome;
  text?: string;
}

/** Validate, gates, handler, outcome: the part of a run that the shell, tests and MCP share. It never rejects. */
export async function invoke(session: Session): Promise<Answer> {
  const { tool, route, host } = session;
  const state = createState(session);
  try {
    registerSecrets(session);
    await readInput(state, { flags: route.flags, args: route.command.args });
    for (const plugin of tool.plugins) Object.assign(state.presenter, await plugin.present?.(state.context));
    return await present(state, await passGates(state));
  } catch (thrown) {
    return { outcome: failureOf(thrown, { tool, host, command: route.path.join(" "), meta: metaOf(state) }) };
  } finally {
    state.presenter.close?.();
  }
}

/** Makes the secrets in the environment and in argv known, before anything can echo them. */
export function registerSecrets({ tool, route, given, host }: Session): void {
  const register = (variable: string | undefined) => variable && host.redactor.add(host.env[variable] ?? "");
  register(tool.cli.auth?.env);
  route.flags.forEach(({ secret, env }, name) => {
    if (!secret) return;
    register(env);
    given.flags.get(name)?.forEach(host.redactor.add);
  });
}

/** The outcome for a thrown value. An unexpected one has its stack logged under `<TOOL>_DEBUG=1`. */
export function failureOf(
  thrown: unknown,
  { tool, host, command, meta }: { tool?: Tool; host: Host; command: string | null; meta?: object },
): Failure {
  const failure = fail(command, thrown, { meta, redactor: host.redactor });
  if (failure.error.code !== "internal" || !tool || thrown instanceof CliError) return failure;
  const debug = tool.variable("DEBUG");
  if (host.env[debug] === "1") logSafely(host, process.getBuiltinModule("node:util").inspect(thrown));
  else failure.error.hint = `Set ${debug}=1 to see the stack.`;
  return failure;
}

async function present(state: RunState, handled: Handled): Promise<Answer> {
  const { session } = state.context;
  const { select, text } = state.presenter;
  const options = { meta: metaOf(state), redactor: session.host.redactor };
  const seal = (result: unknown) => succeed(session.route.path.join(" "), result, options);

  if (!select && !text && !session.json && handled.text) {
    return { text: await afterRunning(handled.text), outcome: seal(null) };
  }
  let outcome = seal(handled.result);
  if (outcome.ok && select) outcome = seal(await select(outcome.result));
  if (!outcome.ok || session.json || !text) return { outcome };
  const { result } = outcome;
  return { outcome, text: await afterRunning(() => viewText(session.host, (view) => text(result, view))) };
}

/** A caller who sees a failure may try again, so it must be told that the command's work is done. */
async function afterRunning(render: () => Promise<string>): Promise<string> {
  try {
    return await render();
  } catch (cause) {
    throw new Error(`The command ran, but its result could not be shown as text: ${messageOf(cause)}`, { cause });
  }
}

function metaOf({ flags, meta }: RunState): object | undefined {
  return flags["include-meta"] ? meta : undefined;
}
