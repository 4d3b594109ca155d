import { CliError, type JsonValue, messageOf, toJsonValue, toText, UsageError } from "@rungrad/envelope";
import { stableJson } from "@rungrad/envelope/stable-json";
import type { View } from "../definition/command.js";
import { commandLine } from "./command-line.js";
import type { Handled } from "./gates.js";
import type { Session } from "./host.js";
import { renderText } from "./render.js";

interface Review {
  plan: unknown;
  dryRun: boolean;
  expected: string | undefined;
  unconfirmed: boolean;
}

const NO_COLOR: View = { columns: undefined, color: false };

/** Returns the preview of a dry run, throws if the command may not go on, and returns nothing if it may. */
export async function review(
  session: Session,
  { plan, dryRun, expected, unconfirmed }: Review,
): Promise<Handled | undefined> {
  const { command } = session.route;
  if (!command.plan) throw confirmationRequired(session);

  const details = identify(session, plan);
  const planText = async (view?: View) =>
    command.renderPlan ? renderText(session, command.renderPlan, plan, view) : toText(details.plan);

  if (expected !== undefined && expected !== details.planId) {
    throw new CliError("The plan is no longer the expected one, so nothing was changed.", {
      code: "plan_changed",
      hint: `Review the new plan. To accept it, pass --expect-plan ${details.planId}`,
      details: { ...details, expected },
      explanation: await planText(NO_COLOR),
    });
  }
  if (dryRun) {
    const text = async () =>
      ["Dry run: nothing was changed.", (await planText()).trimEnd(), `Plan id: ${details.planId}`]
        .filter(Boolean)
        .join("\n");
    return { result: { dryRun: true, ...details }, text };
  }
  if (unconfirmed) throw confirmationRequired(session, details, await planText(NO_COLOR));
  return undefined;
}

/** The id is a hash of the plan as it is shown, so it gives away nothing about a secret in it. */
function identify({ route, host }: Session, raw: unknown): { plan: JsonValue; planId: string } {
  let plan: JsonValue;
  try {
    plan = toJsonValue(raw, { name: "plan", redact: host.redactor.redact });
  } catch (error) {
    throw new TypeError(`Nothing was changed, because the plan cannot be written as JSON: ${messageOf(error)}.`);
  }
  // An import would make a single-file build load it in every run.
  const { createHash } = process.getBuiltinModule("node:crypto");
  const hash = createHash("sha256").update(stableJson([route.path, plan]));
  return { plan, planId: hash.digest("hex").slice(0, 16) };
}

function confirmationRequired(session: Session, details?: { planId: string }, explanation?: string): UsageError {
  const flags = new Map(session.given.flags).set("confirm", ["true"]);
  if (details) flags.set("expect-plan", [details.planId]);
  const secrets = [...flags.keys()].filter((name) => session.route.flags.get(name)?.secret);
  for (const name of secrets) flags.delete(name);

  const reminder = secrets.length > 0 ? ` Add --${secrets.join(" and --")} again: the hint leaves secrets out.` : "";
  return new UsageError(`This command is destructive, and needs --confirm. Nothing was changed.${reminder}`, {
    code: "confirmation_required",
    hint: commandLine(session, flags),
    details,
    explanation,
  });
}
