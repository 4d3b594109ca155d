import type { styleText } from "node:util";

/** A colour or weight, such as `"green"` or `["bold", "red"]`. */
export type Style = Parameters<typeof styleText>[0];

/** Colours text in `render`. The colour is taken out again off a terminal and under `NO_COLOR`. */
export function style(format: Style, text: string): string {
  return process.getBuiltinModule("node:util").styleText(format, text, { validateStream: false });
}
