import type { JsonValue } from "@rungrad/envelope";
import { effectsOf } from "../model/effects.js";
import type { Presentation, Presenter } from "../model/plugin.js";
import { isDryRun, type RoutedRun } from "../pipeline/run.js";

/** Asks each plugin for its say in how the run is shown. */
export async function openPresenters(run: RoutedRun, output: Presentation["output"]): Promise<void> {
  const { host, route, format } = run;
  const isHandled = !run.given.flags.has("help");
  const presentation: Presentation = {
    format,
    output,
    endless: output === "items" && route.command.endless === true,
    mutates: isHandled && !isDryRun(run) && effectsOf(route.command).mutates,
    async resultSchema() {
      const { PREVIEW_SCHEMA, resultSchemaOf } = await import("../model/json-schema.js");
      return isDryRun(run) ? PREVIEW_SCHEMA : isHandled ? resultSchemaOf(route) : undefined;
    },
    terminal: () => host.terminal?.("stderr"),
    status: (line) => host.status?.(line),
  };
  for (const plugin of route.tree.plugins) {
    const presenter = await plugin.present?.(run.context, presentation);
    if (!presenter) continue;
    run.presenters.push(presenter);
    run.closers.push(() => presenter.close?.());
  }
}

/** The presenters that change the result or how it is written. The last of them writes the text. */
export function selectorsOf({ presenters }: RoutedRun): Presenter[] {
  return presenters.filter(({ select, text, selectItem, itemText }) => select ?? text ?? selectItem ?? itemText);
}

/** Passes a result through every selection, in the order of the plugins. */
export async function selectResult(selectors: readonly Presenter[], result: JsonValue): Promise<JsonValue> {
  let selected = result;
  for (const selector of selectors) {
    if (selector.select) selected = await selector.select(selected);
  }
  return selected;
}
