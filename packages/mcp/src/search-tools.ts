import type { Tool as McpTool } from "@modelcontextprotocol/server";
import { UsageError } from "@rungrad/core";
import { type Searchable, search } from "@rungrad/core/host";
import { type Envelope, fail, type JsonObject, type JsonValue, toEnvelope } from "@rungrad/envelope";
import type { Handler, Toolset } from "./toolset.js";

/** The tools that run commands, weakest first. Each runs its own kind and the weaker ones. */
const CALLERS = {
  call_read: { description: "Run a command that only reads.", annotations: { readOnlyHint: true } },
  call_write: { description: "Run a command that changes something.", annotations: { readOnlyHint: false } },
  call_destructive: {
    description: "Run a command that destroys something.",
    annotations: { readOnlyHint: false, destructiveHint: true },
  },
};

export type Caller = keyof typeof CALLERS;
const STRENGTHS = Object.keys(CALLERS) as Caller[];

/** A command as the five tools see it. */
export interface Offer extends Searchable {
  /** The weakest tool that may run it. */
  tool: Caller;
  /** The error for a command that the server's policy keeps from callers. */
  refusal?: Error;
  /** Its input schema, and the names of its result's fields. */
  details(): Promise<object>;
  call: Handler;
}

const TEXT = { type: "string" };

const toolOf = (name: string, about: object, properties: object) =>
  ({
    name,
    ...about,
    inputSchema: { type: "object", properties, required: Object.keys(properties).slice(0, 1) },
  }) as McpTool;

/** Five tools through which a caller finds, learns and runs any number of commands. */
export function searchTools(offers: readonly Offer[], { readOnly }: { readOnly: boolean }): Toolset {
  const offered = offers.filter(({ refusal }) => !refusal);
  const byName = new Map(offers.map((offer) => [offer.name, offer]));

  function offerNamed(name: string): Offer {
    const offer = byName.get(name.trim().replace(/\s+/g, " "));
    if (offer) return offer;
    const guesses = search(offered, name, 3).map((guess) => `"${guess.name}"`);
    const hint = `${guesses.length > 0 ? `Did you mean ${guesses.join(" or ")}? ` : ""}search_commands finds commands.`;
    throw new UsageError(`Unknown command: "${name}".`, { hint });
  }

  const searchCommands: Handler = async (values) => {
    const hits = search(offered, textInput(values, "query"));
    const commands = hits.map(({ name, summary = "", tool }) => ({ name, summary, tool }));
    return { ok: true, command: "search_commands", result: { commands } };
  };

  const describeCommand: Handler = async (values) => {
    const { name, tool, refusal, details } = offerNamed(textInput(values, "command"));
    if (refusal) throw refusal;
    return { ok: true, command: "describe_command", result: { name, tool, ...(await details()) } as JsonValue };
  };

  function callThrough(caller: Caller): Handler {
    return async (values, request) => {
      const { name, tool, refusal, call } = offerNamed(textInput(values, "command", ["input"]));
      if (!refusal && STRENGTHS.indexOf(tool) > STRENGTHS.indexOf(caller)) {
        throw new UsageError(`${caller} cannot run "${name}", and nothing was done.`, { hint: `Use ${tool}.` });
      }
      const input = values.input ?? {};
      if (typeof input !== "object" || Array.isArray(input)) throw new UsageError('"input" must be an object.');
      return call(input as JsonObject, request);
    };
  }

  const reads = { annotations: { readOnlyHint: true } };
  const finding = `Find commands, of ${offered.length}, by what you want to do, in a few plain words.`;
  const learning = "Give a command's input schema, the fields of its result, and the tool that runs it.";
  const callers = STRENGTHS.slice(0, readOnly ? 1 : undefined);
  const handlers: [string, Handler][] = [
    ["search_commands", searchCommands],
    ["describe_command", describeCommand],
    ...STRENGTHS.map((caller): [string, Handler] => [caller, callThrough(caller)]),
  ];
  return {
    tools: [
      toolOf("search_commands", { description: finding, ...reads }, { query: TEXT }),
      toolOf("describe_command", { description: learning, ...reads }, { command: TEXT }),
      ...callers.map((caller) => toolOf(caller, CALLERS[caller], { command: TEXT, input: { type: "object" } })),
    ],
    handlers: new Map(handlers.map(([name, handler]) => [name, (...call) => handler(...call).catch(failure)])),
  };
}

function failure(error: unknown): Envelope {
  return toEnvelope(fail(null, error));
}

/** The one text that a tool needs. Another key, such as `dry-run` beside `input`, must not pass unseen. */
function textInput(values: Record<string, unknown>, key: string, others: readonly string[] = []): string {
  const unknownKey = Object.keys(values).find((given) => given !== key && !others.includes(given));
  if (unknownKey !== undefined) {
    const hint = others.length > 0 ? `A command's own inputs go inside "input".` : `The only input is "${key}".`;
    throw new UsageError(`Unknown input: "${unknownKey}".`, { hint });
  }
  const text = values[key];
  if (typeof text === "string" && text.trim() !== "") return text;
  throw new UsageError(`The input "${key}" must be a string that is not empty.`);
}
