import type { View } from "../model/command.js";
import type { Host } from "../model/host.js";
import { toBoolean } from "../model/kinds.js";

/** What `FORCE_COLOR` asks for, if it is set. */
export function forcedColor({ FORCE_COLOR: value }: Host["env"]): boolean | undefined {
  return value ? toBoolean(value) !== false : undefined;
}

/** What stdout is like. Looking at the terminal takes time, and most renders never ask. */
export function viewOf(host: Host): View {
  let known: View | undefined;
  const look = (): View => {
    const terminal = host.terminal?.("stdout");
    return { columns: terminal?.columns, color: forcedColor(host.env) ?? terminal?.color === true };
  };
  return {
    get columns() {
      known ??= look();
      return known.columns;
    },
    get color() {
      known ??= look();
      return known.color;
    },
  };
}
