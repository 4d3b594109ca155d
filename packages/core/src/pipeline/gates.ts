import { CliError } from "@rungrad/envelope";
import { variableOf } from "../model/cli.js";
import { toBoolean } from "../model/kinds.js";
import { requireToken } from "./credential.js";
import type { Preview } from "./plan-review.js";
import { isDryRun, type RoutedRun } from "./run.js";

/** What the gates give: leave to call the handler, or the preview of a dry run in its place. */
export type Clearance = { plan: unknown; mutates: boolean } | { preview: Preview };

/** The only way to a handler. Whatever a command declares about itself is enforced here, in this order. */
export async function passGates(run: RoutedRun): Promise<Clearance> {
  const { context, host, input } = run;
  const { command } = run.route;
  const holds = async (effect: typeof command.mutates) => (typeof effect === "function" ? effect(context) : effect);
  const destructive = Boolean(await holds(command.destructive));
  const mutates = destructive || Boolean(await holds(command.mutates ?? command.plan !== undefined));
  const dryRun = isDryRun(run);

  if (mutates && !dryRun) {
    refuseIfReadOnly(run);
    host.watchTimers?.();
  }
  if (command.requiresAuth) context.token = await requireToken(context);

  const expected = input.flags["expect-plan"] as string | undefined;
  const unconfirmed = destructive && input.flags.confirm !== true;
  const reviewed = dryRun || unconfirmed || expected !== undefined;
  context.reviewed = reviewed;
  const plan = await command.plan?.(context);
  if (reviewed) {
    const preview = await (await import("./plan-review.js")).review(run, { plan, expected, unconfirmed });
    if (preview) return { preview };
  }

  // A plan that finishes after an interruption must not lead to a change.
  host.throwIfStopped();
  return { plan, mutates };
}

function refuseIfReadOnly({ cli, route, host }: RoutedRun): void {
  const variable = variableOf(cli, "READ_ONLY");
  // A word that is not understood locks too: a typo must not open the gate.
  if (!host.env[variable] || toBoolean(host.env[variable]) === false) return;
  const hint = `${route.command.plan ? "--dry-run still shows the plan. " : ""}Unset ${variable} to allow changes.`;
  throw new CliError(`This command changes state, and ${variable} is set.`, { code: "read_only", hint });
}
