import { defineCommand } from "@rungrad/core";
import { rootOf, runOf, sourceOf, walk } from "@rungrad/core/host";
import { activeConfig, CONFIG_FLAGS } from "./active-config.js";
import { checkKeys } from "./key-check.js";
import { shownValue } from "./shown-value.js";

export const showCommand = defineCommand({
  name: "show",
  summary: "Show each setting, its value and where it comes from",
  async run(context) {
    const run = runOf(context);
    const { tree } = run.route;
    const active = await context.use(activeConfig);
    await checkKeys(context, active);

    const settings = [];
    for (const { path, command } of await walk(rootOf(tree))) {
      const flags = [...(path.length === 0 ? tree.globalFlags : []), ...Object.entries(command.flags ?? {})];
      for (const [name, flag] of flags) {
        if ((!flag.config && !flag.env) || flag.hidden || name in CONFIG_FLAGS) continue;
        const found = sourceOf(name, flag, run, active.get);
        settings.push({
          flag: [...path, `--${name}`].join(" "),
          key: flag.config,
          env: flag.env,
          value: found ? shownValue(flag, found.values) : null,
          source: found?.source ?? "not set",
        });
      }
    }
    return { file: active.path ?? null, exists: active.exists, profile: active.profile ?? null, settings };
  },
});
