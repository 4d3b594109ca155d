import { defineGroup, type Plugin } from "@rungrad/core";
import { activeConfig, CONFIG_FLAGS, choiceOf } from "./active-config.js";

/** Options of the config plugin. */
export interface ConfigOptions {
  /** `false` leaves out `config show`. */
  commands?: boolean;
  /** Keys that are known to be valid. Any other key that the running command does not use makes lazy groups load. */
  keys?: readonly string[];
}

/** Adds `--config` and `--profile`, and gives flags with a `config` key their values from the user's config file. */
export function config({ commands = true, keys = [] }: ConfigOptions = {}): Plugin {
  const group = defineGroup({
    name: "config",
    summary: "Look at the settings",
    mcp: false,
    commands: async () => [(await import("./show-command.js")).showCommand(activeConfig)],
  });
  return {
    name: "config",
    globalFlags: CONFIG_FLAGS,
    commands: commands ? [group] : [],
    async settings(context, { keys: bound, flags, partial }) {
      const { named, profile } = choiceOf(context);
      if (bound.length === 0 && named === undefined && profile === undefined) return undefined;

      const active = await context.use(activeConfig);
      // Nothing says of what kind a listed key's flag is, so any value may stand under it.
      const listed = keys.filter((key) => !bound.includes(key)).map((key) => ({ type: "json" as const, config: key }));
      const known = [...flags.values(), ...listed];
      if (!partial && active.strangers(known).size > 0)
        await (await import("./key-check.js")).checkKeys(context, active);
      return active.get;
    },
    // The file's values enter through the flags that they set.
    planScope: async (context) => (await context.use(activeConfig)).profile,
  };
}
