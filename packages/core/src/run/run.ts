import { fail, formatOutcome, type Reply, UsageError } from "@rungrad/envelope";
import type { Cli } from "../definition/cli.js";
import type { MaybePromise } from "../definition/input.js";
import { parse, wantsJson } from "../parsing/parse.js";
import { commandName, route } from "../routing/route.js";
import { type Tool, toTool } from "../routing/tool.js";
import { type Problem, refuse } from "../usage/problem.js";
import { validate } from "../validation/validate.js";
import type { Host, Session } from "./host.js";
import { failureOf, invoke, registerSecrets } from "./invoke.js";

/** A CLI, or a function that loads one, or a module whose default or `cli` export is one. */
export type CliSource = Cli | (() => MaybePromise<Cli | { default: Cli } | { cli: Cli }>);

/** One command line on its way to a reply. */
export interface Run {
  json: boolean;
  /** Never rejects. */
  start(source: CliSource): Promise<Reply>;
  /** The reply for something that went wrong beside the run, given all that is known so far. */
  failure(thrown: unknown): Reply;
  /** Whether the contract wants logs held back until the run has succeeded. */
  holdsLogs(): boolean;
}

/** Takes argv through routing and parsing to a command, and its outcome to a reply. It touches only its host. */
export function createRun(argv: readonly string[], host: Host): Run {
  const json = wantsJson(argv);
  let cli: Cli | undefined;
  let tool: Tool | undefined;
  let command: string | null = null;

  async function answer(source: CliSource): Promise<Reply> {
    cli = typeof source === "function" ? cliOf(await source()) : source;
    if (cli.auth?.env) host.redactor.add(host.env[cli.auth.env] ?? "");
    tool = toTool(cli);
    const found = await route(tool, argv);
    command = commandName(found);
    const { given, problem } = parse(argv, found);
    const session: Session = { tool, route: found, given, json, host };
    registerSecrets(session);

    if (problem || given.flags.has("help") || command === null || found.command.builtin) {
      return frameworkReply(session, problem);
    }
    const { outcome, text } = await invoke(session);
    return formatOutcome(outcome, { json, contract: tool.contract, text });
  }

  function failure(thrown: unknown): Reply {
    return formatOutcome(failureOf(thrown, { tool, host, command }), { json, contract: cli?.contract });
  }

  return {
    json,
    start: (source) => answer(source).catch(failure),
    failure,
    holdsLogs: () => json && tool?.contract.holdsLogs === true && host.env[tool.variable("DEBUG")] !== "1",
  };
}

/** The reply where no author's handler is to run: a usage error, help, or a built-in command. */
async function frameworkReply(session: Session, problem: Problem | undefined): Promise<Reply> {
  const { tool, route, given, json } = session;
  const { builtin, args } = route.command;
  const wantsHelp = given.flags.has("help");
  if (problem && (!wantsHelp || problem.kind === "unknown-command")) return refuse(problem, tool, route);
  if (builtin && !wantsHelp) {
    await validate(session, { flags: new Map(), args });
    return builtin(session);
  }
  if (json && !wantsHelp) return refuse({ kind: "missing-command" }, tool, route);
  const reply = await (await import("../help/help.js")).helpReply(session, route);
  // A group by itself shows its help too, but as a usage error.
  return wantsHelp ? reply : { ...reply, exitCode: tool.contract.exitCode(fail(null, new UsageError(""))) };
}

function cliOf(loaded: Cli | { default: Cli } | { cli: Cli }): Cli {
  const cli = "default" in loaded ? loaded.default : "cli" in loaded ? loaded.cli : loaded;
  if (typeof cli?.name === "string") return cli;
  throw new TypeError('The loader must give a CLI, or a module that exports one as its default or as "cli".');
}
