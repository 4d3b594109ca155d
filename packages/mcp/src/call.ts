import type { Progress } from "@rungrad/core";
import { effectsOf, type Given, type Server } from "@rungrad/core/host";
import { type Envelope, type JsonObject, type Outcome, stringify, toEnvelope } from "@rungrad/envelope";
import { type Exposed, refusalOf } from "./catalogue.js";
import { readInputs } from "./inputs.js";
import { withinLimit } from "./result-size.js";
import type { Request } from "./toolset.js";

interface ToolCall {
  exposed: Exposed;
  values: Record<string, unknown>;
  serverFlags: Given["flags"];
  request: Request;
  maxBytes: number;
}

/** A notification that cannot be sent any more is no reason to fail the call. */
const ignore = () => {};

/** Runs one call through the shell's validation, gates and redaction, with the server's own flags. */
export async function callTool(
  server: Server,
  { exposed, values, serverFlags, request, maxBytes }: ToolCall,
): Promise<Envelope> {
  const outcome = await server.call({
    route: exposed.route,
    read() {
      const refusal = refusalOf(exposed);
      if (refusal) throw refusal;
      return readInputs(exposed.inputs, values, serverFlags);
    },
    signal: request.signal,
    log: (line) => void request.log("info", line).catch(ignore),
    progress: progressNotifier(request),
  });
  const { mutates, supportsDryRun } = effectsOf(exposed.route.command);
  const isPreview = outcome.ok
    ? supportsDryRun && values["dry-run"] === true
    : outcome.error.code === "confirmation_required";
  const mayHaveChanged = mutates && !isPreview;
  return withinLimit(toEnvelope(withCallerHint(outcome)), {
    maxBytes,
    mayHaveChanged,
    canSelect: exposed.inputs.has("jq"),
  });
}

function progressNotifier(request: Request): (update: Progress) => void {
  const progressToken = request._meta?.progressToken;
  let reported = -1;
  return ({ message, done = reported + 1, total }) => {
    // The protocol wants each value to be larger than the last.
    if (progressToken === undefined || !(done > reported)) return;
    reported = done;
    const params = { progressToken, progress: done, total, message };
    request.notify({ method: "notifications/progress", params }).catch(ignore);
  };
}

/** The shell's hint is a command line, which is of no use here. */
function withCallerHint(outcome: Outcome): Outcome {
  if (outcome.ok || outcome.error.code !== "confirmation_required") return outcome;
  const planId = (outcome.error.details as JsonObject | undefined)?.planId;
  const hint = `To go ahead, call again with ${stringify({ confirm: true, "expect-plan": planId })} added.`;
  return { ...outcome, error: { ...outcome.error, hint } };
}
