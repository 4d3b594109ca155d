import type { BaseContext } from "../model/context.js";
import { runOf } from "../pipeline/context.js";

/** What `--help` prints for the command that is running, for a tool that shows it when it has nothing to do. */
export async function helpText(context: BaseContext): Promise<string> {
  return (await import("./help.js")).helpPage(runOf(context));
}
