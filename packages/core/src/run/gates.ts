import { CliError } from "@rungrad/envelope";
import { effectsOf } from "../definition/effects.js";
import { toBoolean } from "../validation/value.js";
import type { RunState } from "./context.js";
import { requireToken } from "./credential.js";
import type { Session } from "./host.js";
import { renderText } from "./render.js";

/** What a handler gave, and how to show it to a person. */
export interface Handled {
  result: unknown;
  text?: () => Promise<string>;
}

/** The only way to a handler. Whatever a command declares about itself is enforced here, in this order. */
export async function passGates({ context, flags }: RunState): Promise<Handled> {
  const { route, host } = context.session;
  const { command } = route;
  const effects = effectsOf(command);
  const dryRun = flags["dry-run"] === true;

  if (effects.mutates && !dryRun) refuseIfReadOnly(context.session);
  if (effects.requiresAuth) context.token = await requireToken(context);

  const plan = await command.plan?.(context);
  const expected = flags["expect-plan"] as string | undefined;
  const unconfirmed = effects.requiresConfirmation && flags.confirm !== true;
  if (dryRun || unconfirmed || expected !== undefined) {
    const preview = await (await import("./plan-review.js")).review(context.session, {
      plan,
      dryRun,
      expected,
      unconfirmed,
    });
    if (preview) return preview;
  }

  // A plan that finishes after an interruption must not lead to a change.
  host.throwIfStopped?.();
  const result = await (command.apply ? command.apply(plan, context) : command.run?.(context));
  const { render } = command;
  return { result, text: render && (() => renderText(context.session, render, result)) };
}

function refuseIfReadOnly({ tool, route, host }: Session): void {
  const variable = tool.variable("READ_ONLY");
  // A word that is not understood locks too: a typo must not open the gate.
  if (!host.env[variable] || toBoolean(host.env[variable]) === false) return;
  const hint = `${route.command.plan ? "--dry-run still shows the plan. " : ""}Unset ${variable} to allow changes.`;
  throw new CliError(`This command changes state, and ${variable} is set.`, { code: "read_only", hint });
}
