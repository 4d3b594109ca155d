import { AsyncLocalStorage } from "node:async_hooks";
import type { CallToolResult, ServerContext } from "@modelcontextprotocol/server";
import { CliError, UsageError } from "@rungrad/core";
import { type Call, failureOf, type Host, invoke, type Session } from "@rungrad/core/host";
import { createRedactor, type JsonObject, type Outcome, stringify, toEnvelope } from "@rungrad/envelope";
import type { Exposed } from "./catalogue.js";
import { toGiven } from "./inputs.js";

/** Follows a call through its timers and promises, so that a stray exception can be laid at its door. */
export const calls = new AsyncLocalStorage<Call>();

type Request = ServerContext["mcpReq"];

/** Runs one call through the shell's validation, gates and redaction, with its own host and the server's flags. */
export async function callTool(
  server: Session,
  exposed: Exposed,
  values: object,
  request: Request,
): Promise<CallToolResult> {
  const { tool } = server;
  const { route } = exposed;
  const { host, abort } = hostOf(server.host, request);
  const failed = (thrown: unknown) => failureOf(thrown, { tool, host, command: route.path.join(" ") });

  const outcome = await new Promise<Outcome>((resolve) => {
    let isAnswered = false;
    const answer = (outcome: Outcome) => {
      isAnswered = true;
      resolve(outcome);
    };
    const fail = (thrown: unknown) => {
      const failure = failed(thrown);
      if (isAnswered) server.host.log(`error after its call had ended: ${stringify(failure.error.message)}`);
      answer(failure);
      abort(thrown);
    };
    calls.run({ redactor: host.redactor, fail }, async () => {
      try {
        refuseWithheld(exposed);
        const given = toGiven(exposed.inputs, values, server.given.flags);
        answer((await invoke({ tool, route, given, json: true, host })).outcome);
      } catch (thrown) {
        answer(failed(thrown));
      }
    });
  });

  const envelope = toEnvelope(withCallerHint(outcome));
  return { content: [{ type: "text", text: stringify(envelope) }], structuredContent: envelope, isError: !envelope.ok };
}

function hostOf({ env }: Host, request: Request): { host: Host; abort(reason: unknown): void } {
  const controller = new AbortController();
  const abort = (reason: unknown) => controller.abort(reason);
  // `AbortSignal.any` would do, but it leaks memory on Node 20.
  if (request.signal.aborted) abort(request.signal.reason);
  else request.signal.addEventListener("abort", () => abort(request.signal.reason));
  const progressToken = request._meta?.progressToken;
  let reported = -1;
  // A notification that cannot be sent any more is no reason to fail the call.
  const ignore = () => {};

  const host: Host = {
    env,
    redactor: createRedactor(),
    get signal() {
      return controller.signal;
    },
    throwIfStopped: () => controller.signal.throwIfAborted(),
    log: (line) => void request.log("info", line).catch(ignore),
    progress({ message, done = reported + 1, total }) {
      // The protocol wants each value to be larger than the last.
      if (progressToken === undefined || !(done > reported)) return;
      reported = done;
      const params = { progressToken, progress: done, total, message };
      request.notify({ method: "notifications/progress", params }).catch(ignore);
    },
  };
  return { host, abort };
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
