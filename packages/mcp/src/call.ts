import type { CallToolResult, ServerContext } from "@modelcontextprotocol/server";
import { CliError, type Progress, UsageError } from "@rungrad/core";
import type { Given, Server } from "@rungrad/core/host";
import { type JsonObject, type Outcome, stringify, toEnvelope } from "@rungrad/envelope";
import type { Exposed } from "./catalogue.js";
import { readInputs } from "./inputs.js";

type Request = ServerContext["mcpReq"];

interface ToolCall {
  exposed: Exposed;
  values: object;
  serverFlags: Given["flags"];
  request: Request;
}

/** A notification that cannot be sent any more is no reason to fail the call. */
const ignore = () => {};

/** Runs one call through the shell's validation, gates and redaction, with the server's own flags. */
export async function callTool(
  server: Server,
  { exposed, values, serverFlags, request }: ToolCall,
): Promise<CallToolResult> {
  const outcome = await server.call({
    route: exposed.route,
    read() {
      refuseWithheld(exposed);
      return readInputs(exposed.inputs, values, serverFlags);
    },
    signal: request.signal,
    log: (line) => void request.log("info", line).catch(ignore),
    progress: progressNotifier(request),
  });
  const envelope = toEnvelope(withCallerHint(outcome));
  return { content: [{ type: "text", text: stringify(envelope) }], structuredContent: envelope, isError: !envelope.ok };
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

function refuseWithheld({ withheld }: Exposed): void {
  if (withheld === "read-only") throw new CliError("This server was started read-only.", { code: "read_only" });
  if (withheld) throw new UsageError("This server does not offer this tool.");
}

/** The shell's hint is a command line, which is of no use here. */
function withCallerHint(outcome: Outcome): Outcome {
  if (outcome.ok || outcome.error.code !== "confirmation_required") return outcome;
  const planId = (outcome.error.details as JsonObject | undefined)?.planId;
  const hint = `To go ahead, call again with ${stringify({ confirm: true, "expect-plan": planId })} added.`;
  return { ...outcome, error: { ...outcome.error, hint } };
}
