import type { Target } from "@rungrad/conformance";
import { type BaseContext, CliError, type Command, UsageError } from "@rungrad/core";
import { type Given, nothingGiven, routeTo, type Server, treeOf } from "@rungrad/core/host";
import { type Envelope, type JsonObject, type Outcome, toEnvelope } from "@rungrad/envelope";
import type { CommandEntry } from "@rungrad/manifest";
import type { ServedCall } from "@rungrad/mcp/serving";
import { output } from "@rungrad/output";
import { answerOf, withWarnings } from "./answer.js";
import { runChild } from "./child.js";
import { commandLine, type Syntax } from "./command-line.js";
import type { HelpCheck } from "./help-check.js";
import { lineLogger } from "./logs.js";
import { lastJsonIn } from "./printed.js";

/** A second more than a tool that is built on rungrad takes to answer a signal. */
const GRACE_SECONDS = { change: 13, read: 3 };

/** The tool in whose name a call runs. Its output plugin stands in for the `--fields` and `--jq` that a target lacks. */
export const relay = treeOf({ name: "rungrad", version: "", about: "", plugins: [output()], commands: [] });

/** One of a target's commands, as its calls need it. */
export interface TargetCommand {
  target: Target;
  contract: string | undefined;
  entry: CommandEntry;
  syntax: Syntax;
  onlyReads: boolean;
  checkWithHelp: HelpCheck | undefined;
}

/**
 * Runs a call as a command of this process whose handler starts the target. That gives it the selection, the
 * cancellation and the grace that a plugin's calls have.
 */
export async function callTarget(server: Server, command: TargetCommand, call: ServedCall): Promise<Envelope> {
  const { entry, syntax } = command;
  const mayChange = !command.onlyReads && !call.isDryRun;
  let request: Request;
  let answer: Envelope | undefined;

  function read(): { given: Given } {
    const { given, stdin } = call.read();
    // A tool that names its contract words this itself, as its plugin would.
    if (command.contract === undefined) checkRequiredPositionals(syntax, given);
    const selection = [...given.flags].filter(([name]) => !syntax.flags.has(name));
    for (const [name] of selection) given.flags.delete(name);
    request = { given, stdin, argv: commandLine(syntax, given), mayChange };
    return { given: { ...nothingGiven(), flags: new Map(selection) } };
  }

  const standIn: Command = {
    name: entry.name,
    summary: "",
    mutates: mayChange,
    graceSeconds: mayChange ? GRACE_SECONDS.change : GRACE_SECONDS.read,
    result: call.isDryRun ? undefined : (entry.result as JsonObject | undefined),
    async run(context) {
      await command.checkWithHelp?.(context, syntax, request.given);
      answer = await ask(context, command, request);
      if (!answer.ok) throw new CliError(answer.error.message);
      return answer.result;
    },
  };
  const route = routeTo({ tree: relay, path: syntax.path, command: standIn, lineage: [relay.root, standIn] });
  const outcome = await server.call({ ...call, route, read });
  return answer ? settled(answer, outcome) : toEnvelope(outcome);
}

function checkRequiredPositionals({ args }: Syntax, given: Given): void {
  const missing = args.find(({ name, required }) => required && !given.args.has(name));
  if (missing) throw new UsageError(`The input "${missing.name}" is required.`);
}

interface Request {
  given: Given;
  argv: readonly string[];
  stdin: string | undefined;
  mayChange: boolean;
}

async function ask(context: BaseContext, command: TargetCommand, request: Request): Promise<Envelope> {
  const { target, contract, entry, syntax } = command;
  const has = (flag: string) => syntax.fixedFlags.has(flag) || isOn(request, flag);
  const logger = lineLogger(context.log);
  // Under `rungrad-spec/1`, stderr is the answer to a call that fails, and only its end can show that.
  const expectsJson = syntax.fixedFlags.has("json");
  const holdsLogs = expectsJson && contract !== "envelope";
  const ending = await runChild(context, { target, ...request, onStderr: holdsLogs ? undefined : logger.write });
  if (holdsLogs) logger.write(ending.exitCode === 0 ? ending.stderr : lastJsonIn(ending.stderr).before);
  logger.end();

  const question = {
    command: entry.name,
    contract,
    expectsJson,
    mayChange: request.mayChange,
    exitCodes: entry.exitCodes,
    includesMeta: has("include-meta"),
    isUnconfirmed: syntax.flags.has("confirm") && !has("confirm"),
  };
  return answerOf(question, ending);
}

function isOn({ given }: Request, flag: string): boolean {
  return given.flags.get(flag)?.some((value) => "json" in value && value.json === true) === true;
}

/** The target knows best what happened. Only a selection that was made here can add to that. */
function settled(answer: Envelope, outcome: Outcome): Envelope {
  if (!answer.ok) return answer;
  if (outcome.ok) return withWarnings({ ...answer, result: outcome.result }, outcome.warnings);
  // It finished its work although it was told to stop.
  if (outcome.error.code === "interrupted") return answer;
  const { meta, warnings } = answer;
  return toEnvelope({ ...outcome, meta, warnings });
}
