import type { Auth, BaseContext } from "@rungrad/core";

/** What the plugins need to know of the tool that they are part of. */
interface ToolFacts {
  name: string;
  auth: Auth;
  /** The name of one of the tool's variables, such as `TOOL_CONFIG` for `CONFIG`. */
  variable(suffix: string): string;
  hasConfig: boolean;
  allowsMissingConfig: boolean;
}

export function toolFacts({ session: { tool } }: Pick<BaseContext, "session">): ToolFacts {
  return {
    name: tool.name,
    auth: tool.cli.auth ?? {},
    variable: (suffix) => tool.variable(suffix),
    hasConfig: tool.plugins.some(({ name }) => name === "config"),
    allowsMissingConfig: tool.contract.allowsMissingConfig === true,
  };
}
