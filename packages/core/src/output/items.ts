import {
  CliError,
  escapeJsonControls,
  type JsonValue,
  messageOf,
  REDACTION_WARNING,
  stringify,
  toJsonValue,
  toText,
  UsageError,
} from "@rungrad/envelope";
import type { MaybePromise } from "../model/input.js";
import type { Presenter } from "../model/plugin.js";
import { fullName } from "../model/route.js";
import { type RoutedRun, warn } from "../pipeline/run.js";
import { fitText, renderText } from "../text/render.js";
import { viewOf } from "../text/view.js";
import { createLineWriter } from "./line-writer.js";
import { selectorsOf } from "./presenters.js";
import { seal, select, selectionFailure, showResult } from "./result.js";
import { isSource, pump, type Source, type Stream } from "./stream.js";

/** A source with this method can give its items in lists, such as pages, which saves a turn for each when all are wanted. */
const BATCHES = Symbol.for("rungrad.batches");

/** Makes the lines for one item, with their line feeds. */
type ItemFormat = (item: unknown) => MaybePromise<string>;

/** Chooses whether a run's items print as they come or are collected, and refuses to collect endless ones. */
export function itemStream(run: RoutedRun): Stream {
  const { format, route } = run;
  const { endless, render, renderItem } = route.command;
  const selectors = selectorsOf(run);
  const writer = selectors.at(-1);
  const selectsOneByOne = selectors.every(({ select, selectItem }) => selectItem || !select);
  const writesOneByOne = writer ? writer.itemText || !writer.text : renderItem || !render;

  if (format !== "json" && selectsOneByOne && (format === "jsonl" || writesOneByOne)) return printing(run, selectors);
  if (!endless) return collecting(run, selectors);
  const problem =
    format === "json" ? "--json could never print its one envelope" : "there is no whole list to select from";
  throw new UsageError(`"${fullName(route)}" never ends, so ${problem}.`, "Use --jsonl to get each item as it comes.");
}

function collecting(run: RoutedRun, selectors: readonly Presenter[]): Stream {
  const { host, route, format } = run;
  const { render } = route.command;
  const items: unknown[] = [];
  return {
    async write(produce) {
      run.result = items;
      const source: Source<unknown> & { [BATCHES]?(): Source<unknown[]> } = await sourceOf(produce);
      const take = (item: unknown) => void items.push(item);
      const batches = source[BATCHES]?.();
      await (batches ? pump(batches, run, (batch) => void batch.forEach(take)) : pump(source, run, take));
    },
    async finish() {
      if (format !== "jsonl")
        return showResult(run, items, render && ((view) => renderText(host, render, items, view)));
      const stream = printing(run, []);
      await stream.write(async () => [await select(run, selectors, seal(run, items))].flat());
      return stream.finish();
    },
  };
}

function printing(run: RoutedRun, selectors: readonly Presenter[]): Stream {
  const { host, format, route } = run;
  const result = { count: 0 };
  const linesOf = itemFormat(run, selectors, result);
  const writer = createLineWriter(host, format === "jsonl" ? escapeJsonControls : undefined);

  function take(item: unknown, burst: number): Promise<void> | undefined {
    const changes = host.redactor.changes();
    const lines = linesOf(item);
    if (host.redactor.changes() !== changes) warn(run, REDACTION_WARNING);
    return writer.add(lines, burst);
  }

  return {
    async write(produce) {
      run.result = result;
      // The items before a failure are printed too.
      await pump(await sourceOf(produce), run, take).finally(writer.flush);
    },
    async finish() {
      const isListing = selectors.length === 0 && !route.command.renderItem;
      return { result, text: isListing && result.count === 0 ? toText([]) : "" };
    },
  };
}

function itemFormat(run: RoutedRun, selectors: readonly Presenter[], tally: { count: number }): ItemFormat {
  const { host, format, route } = run;
  const { renderItem } = route.command;
  const view = viewOf(host);
  if (format === "text" && renderItem && selectors.length === 0) {
    const ended = (text: string) => (text === "" || text.endsWith("\n") ? text : `${text}\n`);
    return (item) => {
      tally.count++;
      const text = renderText(host, renderItem, item, view);
      return typeof text === "string" ? ended(text) : text.then(ended);
    };
  }

  const writer = selectors.at(-1);
  const isBare = route.tree.contract.bareItems;
  function lineOf(item: JsonValue): string {
    tally.count++;
    if (format === "jsonl") return isBare ? `${stringify(item)}\n` : `{"item":${stringify(item)}}\n`;
    return `${writer?.itemText ? fitText(host, writer.itemText(item, view), view) : toText([item])}\n`;
  }
  const sealItem = (item: unknown) => {
    try {
      return toJsonValue(item, "item", host.redactor);
    } catch (error) {
      const message = `Item ${tally.count + 1} cannot be written as JSON: ${messageOf(error)}`;
      throw new CliError(message, { code: "internal" });
    }
  };
  if (selectors.length === 0) return (item) => lineOf(sealItem(item));

  const linesOf = (items: JsonValue[]) => items.map((item) => lineOf(sealItem(item))).join("");
  return (item) => {
    const sealed = sealItem(item);
    const selected = selectItems(selectors, [sealed]);
    if (Array.isArray(selected)) return linesOf(selected);
    return selected.then(linesOf, (error) => Promise.reject(selectionFailure(run, error, sealed)));
  };
}

/** Stays synchronous for as long as the selections are, which is several times faster. */
function selectItems([selector, ...others]: readonly Presenter[], items: JsonValue[]): MaybePromise<JsonValue[]> {
  if (!selector) return items;
  const lists = items.map((item) => selector.selectItem?.(item) ?? [item]);
  const goOn = (selected: JsonValue[][]) => selectItems(others, ([] as JsonValue[]).concat(...selected));
  return lists.every(Array.isArray) ? goOn(lists) : Promise.all(lists).then(goOn);
}

async function sourceOf(produce: () => unknown): Promise<Source<unknown>> {
  const source = await produce();
  if (isSource(source)) return source;
  throw new TypeError('A command with output: "items" must give an array, a generator or another iterable.');
}
