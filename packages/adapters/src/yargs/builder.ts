import { replace } from "../replacing.js";
import { type Handler, internalsOf, type Parser } from "./internals.js";
import type { Steps } from "./state.js";

/** With these a builder goes on to act, so it has defined all that it will. */
const ENDINGS = ["parse", "parseSync", "parseAsync", "_parseArgs", "showHelp", "getHelp"];
/** These change the whole parser for good, and add no input. */
const LASTING = [
  "completion",
  "fail",
  "locale",
  "middleware",
  "parserConfiguration",
  "scriptName",
  "showHelpOnFail",
  "wrap",
];

const ENDED = Symbol("the builder has started to parse");

/** Sets a parser up for one of its commands, as yargs does to run it. */
export function* enter(parser: Parser, handler: Handler): Steps<void> {
  const internals = internalsOf(parser);
  const { commands, fullCommands } = internals.getContext();
  commands.push(handler.original.split(" ")[0] ?? "");
  fullCommands?.push(handler.original);
  internals.reset(parser.getOptions().alias);
  yield* build(parser, handler);
}

function* build(parser: Parser, { builder, original }: Handler): Steps<void> {
  if (typeof builder !== "function") return void parser.options(builder ?? {});
  const end = () => {
    throw ENDED;
  };
  const builtIn = (key: string) => (setting: unknown) => {
    if (setting === false) forget(parser, key);
    return parser;
  };
  const restore = replace(parser, {
    ...Object.fromEntries(ENDINGS.map((name) => [name, end])),
    ...Object.fromEntries(LASTING.map((name) => [name, () => parser])),
    help: builtIn("help"),
    version: builtIn("version"),
  });
  try {
    yield builder(parser, true);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    if (error !== ENDED)
      throw new Error(`The builder of the command "${original}" failed: ${reason}`, { cause: error });
  } finally {
    restore();
  }
}

/** Takes `--help` or `--version` from one command, which may want the name for a flag of its own. */
function forget(parser: Parser, key: string): void {
  const options = parser.getOptions();
  options.boolean = options.boolean.filter((other) => other !== key);
  delete options.alias[key];
  delete internalsOf(parser).getUsageInstance().getDescriptions()[key];
}

/** Takes steps to their end. The result is a promise only if some step was one. */
export function finish<Result>(steps: Steps<Result>, step = steps.next()): Result | Promise<Result> {
  let current = step;
  while (!current.done) {
    if (current.value instanceof Promise) {
      return current.value.then(
        () => finish(steps),
        (error) => finish(steps, steps.throw(error)),
      );
    }
    current = steps.next();
  }
  return current.value;
}
