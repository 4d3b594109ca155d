import { CliError, type JsonObject, type Outcome, toText } from "@rungrad/envelope";
import { openPresenters, selectorsOf } from "../output/presenters.js";
import { copyOf, type Shown, seal, showResult } from "../output/result.js";
import type { Stream } from "../output/stream.js";
import { cleanUp } from "../pipeline/clean-up.js";
import { runPipeline } from "../pipeline/pipeline.js";
import { readInput, registerSecrets, warnOfDeprecations, warnOfJoinedLists } from "../pipeline/read-input.js";
import { isDryRun, type RoutedRun } from "../pipeline/run.js";
import { renderText } from "../text/render.js";
import { failureOf, metaOf, withCollectedItems } from "./failure.js";

/** From what a caller gave to the outcome: the part of a run that the shell, tests and MCP share. It never rejects. */
export async function execute(run: RoutedRun): Promise<Outcome> {
  let outcome: Outcome | undefined;
  try {
    const shown = await produce(run);
    // The clean-up may change what the result refers to. A selection's result is its own already.
    if (run.closers.length > run.presenters.length && selectorsOf(run).length === 0)
      shown.result = copyOf(shown.result);
    await cleanUp(run);
    outcome = outcomeOf(run, shown);
  } catch (value) {
    run.thrown = { value };
    await cleanUp(run);
  }
  return run.thrown ? withCollectedItems(run, failureOf(run, run.thrown.value)) : (outcome as Outcome);
}

async function produce(run: RoutedRun): Promise<Shown> {
  const { route, host } = run;
  const { args, render, output: declared } = route.command;
  registerSecrets(run);
  await readInput(run, { flags: route.flags, args });
  warnOfDeprecations(run);
  warnOfJoinedLists(run);

  const output = isDryRun(run) ? "value" : (declared ?? "value");
  await openPresenters(run, output);
  const stream = output === "value" ? undefined : await loadStream(run, output);
  const preview = await runPipeline(run, stream?.write);

  if (preview) return showResult(run, preview.result, preview.text);
  if (stream) return stream.finish();
  return showResult(run, run.result, render && ((view) => renderText(host, render, run.result, view)));
}

async function loadStream(run: RoutedRun, output: "items" | "raw"): Promise<Stream> {
  if (output === "items") return (await import("../output/items.js")).itemStream(run);
  return (await import("../output/raw.js")).rawStream(run);
}

/** The outcome of a command that returned. With an exit code of its own, it is a failure that prints like a success. */
function outcomeOf(run: RoutedRun, { result, text }: Shown): Outcome {
  const { exitCode, route, format } = run;
  if (exitCode === 0) {
    const meta = metaOf(run) && (seal(run, run.meta) as JsonObject);
    return { ok: true, command: route.path.join(" "), result, text, meta };
  }
  const message = route.command.exitCodes?.[exitCode] ?? `The command ended with exit code ${exitCode}.`;
  const failure = failureOf(run, new CliError(message, { exitCode, details: { exitCode, result } }));
  return { ...failure, text: format === "text" ? (text ?? toText(result)) : undefined };
}
