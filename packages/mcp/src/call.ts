import type { Progress } from "@rungrad/core";
import type { Server } from "@rungrad/core/host";
import { type Envelope, type JsonObject, stringify } from "@rungrad/envelope";
import type { Exposed } from "./catalogue.js";
import { readInputs } from "./inputs.js";
import { withinLimit } from "./result-size.js";
import type { Request } from "./toolset.js";

interface ToolCall {
  exposed: Exposed;
  values: Record<string, unknown>;
  request: Request;
  maxBytes: number;
}

/** A notification that cannot be sent any more is no reason to fail the call. */
const ignore = () => {};

/** Runs one call, and words its answer for an MCP caller. */
export async function callTool(server: Server, { exposed, values, request, maxBytes }: ToolCall): Promise<Envelope> {
  const { command, refusal } = exposed;
  const isDryRun = command.supportsDryRun && values["dry-run"] === true;
  const envelope = await command.call(server, {
    isDryRun,
    read() {
      if (refusal) throw refusal;
      return readInputs(command.inputs, values);
    },
    signal: request.signal,
    log: (line) => void request.log("info", line).catch(ignore),
    progress: progressNotifier(request),
  });
  const isPreview = envelope.ok ? isDryRun : envelope.error.code === "confirmation_required";
  return withinLimit(withCallerHint(withoutFailedSelection(envelope)), {
    maxBytes,
    effect: isPreview ? "reads" : command.effect,
    canSelect: command.inputs.has("jq"),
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

/** A caller who sees a failure tries again, so a change whose `jq` failed afterwards gives its whole result. */
function withoutFailedSelection(envelope: Envelope): Envelope {
  if (envelope.ok || envelope.error.code !== "selection_failed") return envelope;
  const { command, error, meta, warnings = [] } = envelope;
  const result = (error.details as JsonObject | undefined)?.result;
  if (command === null || result === undefined) return envelope;
  const warning = { code: error.code, message: `${error.message} This is the whole result.` };
  return { ok: true, command, result, ...(meta && { meta }), warnings: [...warnings, warning] };
}

/** The shell's hint is a command line, which is of no use here. */
function withCallerHint(envelope: Envelope): Envelope {
  if (envelope.ok || envelope.error.code !== "confirmation_required") return envelope;
  const planId = (envelope.error.details as JsonObject | undefined)?.planId;
  const hint = `To go ahead, call again with ${stringify({ confirm: true, "expect-plan": planId })} added.`;
  return { ...envelope, error: { ...envelope.error, hint } };
}
