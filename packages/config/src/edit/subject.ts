import { type BaseContext, UsageError } from "@rungrad/core";
import { choiceOf } from "../active-config.js";
import { type Content, parseContent } from "../file/content.js";
import { isStructured } from "../file/keys.js";
import { unknownProfile } from "../file/load.js";
import { adviceOn, type BoundFlag, boundFlags } from "../key-check.js";
import type { Slot } from "./change.js";
import { configPath, readConfig } from "./save.js";

/** The reserved key that a user may want to set, as if a flag were bound to it. */
const PROFILE: BoundFlag = ["profile", { type: "string", config: "profile" }];

/** What a command is about, and the file as it was found. */
interface Subject {
  slot: Slot;
  text: string;
  content: Content;
  /** The flags that are bound to the key. Different commands may share one. */
  bound: BoundFlag[];
  unknownKey(): UsageError;
}

type KeyContext = BaseContext & { args: { key: string }; flags: { "top-level": boolean } };

/** `given` is a file that has been read already. */
export async function subjectOf(context: KeyContext, given?: Content): Promise<Subject> {
  const { key } = context.args;
  const file = configPath(context);
  const text = given ? "" : (await readConfig(file)).text;
  const content = given ?? parseContent(text, file);
  const all = await boundFlags(context);
  const bound = key === "profile" ? [PROFILE] : all.filter(([, flag]) => flag.config === key);
  const isTopLevel = context.flags["top-level"] || key === "profile";
  const profile = isTopLevel ? null : (choiceOf(context).profile ?? content.chosen ?? null);
  const takesMap = key === "profile" || bound.some(([, flag]) => isStructured(flag));
  // `config set token=abc` is an easy slip, so what is close to no key is not quoted.
  function unknownKey(): UsageError {
    const { meant, hint } = adviceOn(context, key, all);
    if (key === "version" || key === "profiles") return new UsageError(`"${key}" is a reserved key, and no setting.`);
    return new UsageError(meant ? `Unknown key "${key}".` : "Unknown key.", { hint });
  }
  return { slot: { file, profile, key, takesMap }, text, content, bound, unknownKey };
}

/** A profile that the caller names must exist. The file's own choice may be the very mistake that is being mended. */
export function requireProfile(context: BaseContext, { slot: { file, profile }, content }: Subject): void {
  if (profile !== null && choiceOf(context).profile !== undefined && !content.profiles.has(profile)) {
    throw unknownProfile(content, file, profile);
  }
}
