import { type Command, defineCommand, type Service } from "@rungrad/core";
import { sourceOf, walkTree } from "@rungrad/core/host";
import type { ActiveConfig } from "./active-config.js";
import { checkKeys } from "./key-check.js";

export function showCommand(activeConfig: Service<Promise<ActiveConfig>>): Command {
  return defineCommand({
    name: "show",
    summary: "Show each setting, its value and where it comes from",
    async run({ use, session, secret }) {
      const { tool, host } = session;
      const active = await use(activeConfig);
      await checkKeys(tool, active.keys);

      const settings = [];
      for (const { path, command } of await walkTree(tool)) {
        const flags = [...(path.length === 0 ? tool.globalFlags : []), ...Object.entries(command.flags ?? {})];
        for (const [name, flag] of flags) {
          if ((!flag.config && !flag.env) || flag.hidden) continue;
          const found = sourceOf(name, flag, { given: session.given, host }, active.get);
          const texts = flag.secret ? found?.texts.map(secret) : found?.texts;
          settings.push({
            flag: [...path, `--${name}`].join(" "),
            key: flag.config,
            env: flag.env,
            value: (flag.multiple ? texts : texts?.[0]) ?? null,
            source: found?.source ?? "not set",
          });
        }
      }
      return { file: active.path ?? null, exists: active.exists, profile: active.profile ?? null, settings };
    },
  });
}
