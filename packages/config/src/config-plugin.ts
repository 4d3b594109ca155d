import { type BaseContext, defineGroup, type Flag, type Plugin, type Settings } from "@rungrad/core";
import { activeConfig, CONFIG_FLAGS, choiceOf, isCommandOf } from "./active-config.js";

/** Options of the config plugin. */
export interface ConfigOptions {
  /** `false` leaves out `config show`, `get`, `set` and `unset`. */
  commands?: boolean;
  /** Keys that are known to be valid. Any other key that the running command does not use makes lazy groups load. */
  keys?: readonly string[];
}

/** Adds `--config` and `--profile`, and gives flags with a `config` key their values from the user's config file. */
export function config({ commands = true, keys = [] }: ConfigOptions = {}): Plugin {
  const group = defineGroup({
    name: "config",
    summary: "Look at the settings, and change them",
    mcp: false,
    commands: async () => (await import("./config-commands.js")).configCommands,
  });
  return {
    name: "config",
    globalFlags: CONFIG_FLAGS,
    commands: commands ? [group] : [],
    async settings(context, { keys: bound, flags, partial }) {
      if (isAboutOneKey(context)) return requiredSettings(context, [...flags.values()]);
      const { named, profile } = choiceOf(context);
      if (bound.length === 0 && named === undefined && profile === undefined) return undefined;

      const active = await context.use(activeConfig);
      // Nothing says of what kind a listed key's flag is, so any value may stand under it.
      const listed = keys.filter((key) => !bound.includes(key)).map((key) => ({ type: "json" as const, config: key }));
      const known = [...flags.values(), ...listed];
      if (!partial && active.unknownKeys(known).size > 0)
        await (await import("./key-check.js")).checkKeys(context, active);
      return active.get;
    },
    // The file's values enter through the flags that they set.
    planScope: async (context) => (isAboutOneKey(context) ? undefined : (await context.use(activeConfig)).profile),
  };
}

/** These commands read the file by themselves, so that a mistake in it cannot stand in the way of its own repair. */
function isAboutOneKey(context: BaseContext): boolean {
  return isCommandOf(context, "config", ["config get", "config set", "config unset"]);
}

/** No command runs without its required global flags, so those still come from the file. */
async function requiredSettings(context: BaseContext, flags: readonly Flag[]): Promise<Settings | undefined> {
  if (!flags.some(({ required, config }) => required && config)) return undefined;
  const active = await context.use(activeConfig).catch(() => undefined);
  return (key, flag) => (flag.required ? active?.get(key, flag) : undefined);
}
