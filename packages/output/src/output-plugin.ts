import { defineFlags, type Plugin, type Presenter } from "@rungrad/core";
import { progressPresenter } from "./progress/presenter.js";

/** Adds `--quiet`, `--plain`, `--fields` and `--jq`, and draws the progress that commands report. */
export function output(): Plugin {
  const globalFlags = defineFlags({
    quiet: { type: "boolean", description: "Show no logs or progress" },
    plain: { type: "boolean", description: "Print tab-separated lines", excludes: ["json", "jq"] },
    fields: { type: "string", description: "Keep only these fields, as in id,owner.name", mcp: true },
    jq: { type: "string", description: "Filter the result with a jq expression", mcp: true },
  });
  return {
    name: "output",
    globalFlags,
    displayFlags: Object.keys(globalFlags),
    outputModes: ["plain", "fields", "jq"],
    async present(context, presentation) {
      const { quiet, ...selection } = context.globals(globalFlags);
      const selects = selection.plain || selection.fields !== undefined || selection.jq !== undefined;
      const progress: Presenter = quiet ? { quiet } : progressPresenter(presentation, context.env);
      if (!selects) return progress;
      const selected = await (await import("./selection/selection.js")).selectionPresenter(
        context,
        presentation,
        selection,
      );
      return {
        ...progress,
        ...selected,
        close() {
          progress.close?.();
          selected.close?.();
        },
      };
    },
  };
}
