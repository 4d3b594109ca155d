import { type BaseContext, defineCommand, defineService, UsageError } from "@rungrad/core";
import { type GivenValue, nothingGiven, runOf, sourceOf, takesMany } from "@rungrad/core/host";
import { choiceOf } from "../active-config.js";
import { parseContent, settingsOf } from "../file/content.js";
import { readContent, unknownProfile } from "../file/load.js";
import { type BoundFlag, boundFlags } from "../key-check.js";
import { HIDDEN, shownValue } from "../shown-value.js";
import { entriesAt, withKey, withoutKey } from "./change.js";
import { checkedValue } from "./checked-value.js";
import { editConfig } from "./save.js";
import { requireProfile, subjectOf } from "./subject.js";
import { valueText } from "./value-text.js";

const KEY = {
  name: "key",
  description: "A config key",
  complete: async (context: BaseContext) => [...new Set((await boundFlags(context)).map(([, flag]) => flag.config))],
} as const;
const FLAGS = {
  "top-level": { type: "boolean", description: "Go by the top level, and not the profile in use" },
} as const;

export const getCommand = defineCommand({
  name: "get",
  summary: "Print what the config file gives a key, or else its default",
  args: [KEY],
  flags: FLAGS,
  related: ["config show", "config set"],
  async run(context) {
    const { named } = choiceOf(context);
    const subject = await subjectOf(context, named === undefined ? undefined : await readContent(named, true));
    const { slot, content, bound } = subject;
    const { key } = slot;
    if (!bound[0]) throw subject.unknownKey();
    requireProfile(context, subject);
    if (key === "profile") {
      return { key, value: content.chosen ?? null, source: content.chosen ? content.file.where([key]) : "not set" };
    }

    const [name, flag] = bound[0];
    const settings = settingsOf(content, slot.profile ?? undefined);
    const found = sourceOf(name, { ...flag, env: undefined }, { ...runOf(context), given: nothingGiven() }, settings);
    if (!found) return { key, value: null, source: "not set" };
    if (isSecret(bound)) return { key, value: HIDDEN, source: found.source };
    const value = await checkedValue(context, bound[0], { settings }).catch((error) => {
      if (!(error instanceof UsageError)) throw error;
      context.warn(error.message, { code: "invalid_value" });
      return shownValue(flag, found.values);
    });
    return { key, value, source: found.source };
  },
  render: ({ value }) => (typeof value === "string" ? value : value === null ? "" : valueText(value, true)),
});

/** Takes the edit from `plan` to `apply`, since a plan may not hold a secret. It is made again under the lock. */
const planned = defineService(() => ({ edit: (text: string) => text }));

export const setCommand = defineCommand({
  name: "set",
  summary: "Set a key in the config file",
  description:
    "The value is checked as its flag checks it. A list or a map takes several, and a file or a profile that does not " +
    "exist is created.",
  args: [KEY, { name: "value", description: "As the key's flag takes it", required: false, variadic: true }],
  flags: { ...FLAGS, empty: { type: "boolean", description: "Store an empty list or map, or what --no-NAME gives" } },
  related: ["config get", "config unset"],
  async plan(context) {
    const { slot, text, content, bound, unknownKey } = await subjectOf(context);
    const { file, profile, key } = slot;
    if (!bound[0]) throw unknownKey();
    if (isSecret(bound)) context.args.value.forEach(context.secret);
    const values = givenValues(bound[0], context.args.value, context.flags.empty);
    const [value] = await Promise.all(bound.map((one) => checkedValue(context, one, { values })));
    if (key === "profile" && !content.profiles.has(String(value))) throw unknownProfile(content, file, String(value));

    const edit = (current: string) => withKey(current, slot, value);
    context.use(planned).edit = edit;
    // What is written must be read as it was meant, by each flag that has the key.
    const settings = settingsOf(parseContent(edit(text), file), profile ?? undefined);
    for (const one of bound) await checkedValue(context, one, { settings });
    const createsProfile = profile !== null && !content.profiles.has(profile);
    return { file, profile, createsProfile, key, value: isSecret(bound) ? HIDDEN : value };
  },
  apply: async (plan, { use }) => ({ ...plan, changed: await editConfig(plan.file, use(planned).edit) }),
  render: ({ file, profile, createsProfile, key }) => `Set ${key} in ${placeOf(file, profile, createsProfile)}`,
});

export const unsetCommand = defineCommand({
  name: "unset",
  summary: "Remove a key from the config file",
  description: "It also removes a key that the tool does not know.",
  args: [KEY],
  flags: FLAGS,
  related: ["config get", "config set"],
  async plan(context) {
    const subject = await subjectOf(context);
    const { slot, text, content, bound } = subject;
    const { file, profile, key } = slot;
    const isSet = entriesAt(content, slot).length > 0;
    const others = [null, ...content.profiles.keys()].filter(
      (other) => other !== profile && entriesAt(content, { ...slot, profile: other }).length > 0,
    );
    if (!isSet && others.length === 0 && bound.length === 0) throw subject.unknownKey();
    requireProfile(context, subject);

    context.use(planned).edit = (current) => withoutKey(current, slot);
    // An edit that would be refused must fail a dry run too.
    withoutKey(text, slot);
    return { file, profile, key, isSet, alsoIn: others.map((other) => ({ profile: other })) };
  },
  apply: async ({ isSet: _, ...plan }, { use }) => ({
    ...plan,
    changed: await editConfig(plan.file, use(planned).edit),
  }),
  render({ file, profile, key, changed, alsoIn }) {
    const done = `${changed ? `Removed ${key} from` : `${key} was not set in`} ${placeOf(file, profile)}`;
    const ways = alsoIn.map((other) => (other.profile === null ? "--top-level" : `--profile ${other.profile}`));
    return ways.length > 0 ? `${done}\nIt is still set for: ${ways.join(", ")}` : done;
  },
});

function givenValues([, flag]: BoundFlag, texts: readonly string[], isEmpty: boolean): GivenValue[] {
  const hint = "Give a value, or --empty.";
  if (isEmpty && texts.length > 0) throw new UsageError("--empty takes no value.", hint);
  if (!isEmpty && texts.length === 0) throw new UsageError("Missing <value>.", hint);
  if (!isEmpty || takesMany(flag)) return texts.map((text) => ({ text }));
  if (flag.negatable) return [{ cleared: true }];
  throw new UsageError(`"${flag.config}" cannot be empty.`, 'To remove it, use "config unset".');
}

function isSecret(bound: readonly BoundFlag[]): boolean {
  return bound.some(([, flag]) => flag.secret);
}

function placeOf(file: string, profile: string | null, isNew = false): string {
  return profile === null ? file : `${file} (${isNew ? "new " : ""}profile ${profile})`;
}
