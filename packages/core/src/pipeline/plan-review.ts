import { CliError, messageOf, toJsonValue, toText, UsageError } from "@rungrad/envelope";
import type { View } from "../model/command.js";
import { renderText } from "../text/render.js";
import { confirmationHint } from "./confirmation-hint.js";
import { planIdOf } from "./plan-id.js";
import { isDryRun, type RoutedRun } from "./run.js";

/** What a dry run gives. */
export interface Preview {
  result: { dryRun: true; plan: unknown; planId: string };
  text(view: View): Promise<string>;
}

interface Review {
  plan: unknown;
  expected: string | undefined;
  unconfirmed: boolean;
}

const NO_COLOR: View = { columns: undefined, color: false };

/** Returns the preview of a dry run, throws if the command may not go on, and returns nothing if it may. */
export async function review(run: RoutedRun, { plan, expected, unconfirmed }: Review): Promise<Preview | undefined> {
  const { host, route } = run;
  const { renderPlan } = route.command;
  if (!route.command.plan) throw confirmationRequired(run);

  const data = asData(plan);
  const details = { plan: data, planId: await planIdOf(run, data) };
  const planText = async (view: View) =>
    renderPlan ? renderText(host, renderPlan, plan, view) : toText(toJsonValue(data, "plan", host.redactor));

  if (expected !== undefined && expected !== details.planId) {
    throw new CliError("The plan, or where it applies, is not the expected one, so nothing was changed.", {
      code: "plan_changed",
      hint: `Review this plan, and the flags, profile and server of this run. To accept it, pass --expect-plan ${details.planId}`,
      details: { ...details, expected },
      explanation: await planText(NO_COLOR),
    });
  }
  if (isDryRun(run)) {
    const text = async (view: View) => {
      const lines = ["Dry run: nothing was changed.", (await planText(view)).trimEnd(), `Plan id: ${details.planId}`];
      return lines.filter(Boolean).join("\n");
    };
    return { result: { dryRun: true, ...details }, text };
  }
  if (unconfirmed) throw confirmationRequired(run, details, await planText(NO_COLOR));
  return undefined;
}

function asData(plan: unknown): unknown {
  try {
    return toJsonValue(plan, "plan");
  } catch (error) {
    throw new TypeError(`Nothing was changed, because the plan cannot be written as JSON: ${messageOf(error)}.`);
  }
}

function confirmationRequired(run: RoutedRun, details?: { planId: string }, explanation?: string): UsageError {
  const { line, reminders } = confirmationHint(run, details?.planId);
  const message = ["This command is destructive, and needs --confirm. Nothing was changed.", ...reminders].join(" ");
  return new UsageError(message, {
    code: "confirmation_required",
    hint: line,
    details,
    explanation,
  });
}
