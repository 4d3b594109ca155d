import { type Command, defineCommand, type Flag, type Service } from "@rungrad/core";
import { type GivenValue, kindOf, rootOf, runOf, sourceOf, takesMany, walk } from "@rungrad/core/host";
import { type ActiveConfig, CONFIG_FLAGS } from "./active-config.js";
import { checkKeys } from "./key-check.js";

export function showCommand(activeConfig: Service<Promise<ActiveConfig>>): Command {
  return defineCommand({
    name: "show",
    summary: "Show each setting, its value and where it comes from",
    async run(context) {
      const run = runOf(context);
      const { tree } = run.route;
      const active = await context.use(activeConfig);
      await checkKeys(context, active.keys);

      const settings = [];
      for (const { path, command } of await walk(rootOf(tree))) {
        const flags = [...(path.length === 0 ? tree.globalFlags : []), ...Object.entries(command.flags ?? {})];
        for (const [name, flag] of flags) {
          if ((!flag.config && !flag.env) || flag.hidden || name in CONFIG_FLAGS) continue;
          const found = sourceOf(name, flag, run, active.get);
          const texts = found?.values.flatMap((value) => textsOf(flag, value));
          settings.push({
            flag: [...path, `--${name}`].join(" "),
            key: flag.config,
            env: flag.env,
            value: texts ? shown(flag, texts) : null,
            source: found?.source ?? "not set",
          });
        }
      }
      return { file: active.path ?? null, exists: active.exists, profile: active.profile ?? null, settings };
    },
  });
}

function textsOf(flag: Flag, value: GivenValue): string[] {
  if ("json" in value) return kindOf(flag).toTexts(value.json);
  return "text" in value ? [value.text] : "file" in value ? [`(the file ${value.file})`] : ["(cleared)"];
}

function shown(flag: Flag, texts: readonly string[]): string | readonly string[] | null {
  const safe = flag.secret ? texts.map(() => "[redacted]") : texts;
  return takesMany(flag) ? safe : (safe[0] ?? null);
}
