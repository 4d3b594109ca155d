import type { Settings } from "@rungrad/core";
import type { Section } from "./keys.js";
import { settingIn } from "./setting.js";
import { brokenFile, type Data, parseYaml, type YamlDocument } from "./yaml-document.js";

const FORMAT_VERSION = "1";

/** All that a config file says. */
export interface Content {
  file: YamlDocument;
  common: Section;
  profiles: Map<string, Section>;
  /** The profile that the file itself chooses. */
  chosen: string | undefined;
  /** Whether `profile` has keys under it, as when `profiles` was meant. It then chooses none. */
  isChoiceAMap: boolean;
}

export function parseContent(text: string, path: string): Content {
  const file = parseYaml(text, path);
  const top = new Map(mapAt(file, file.data, []));
  const take = (key: string) => {
    const value = top.get(key) ?? null;
    top.delete(key);
    return value;
  };

  if ((take("version") ?? FORMAT_VERSION) !== FORMAT_VERSION) {
    throw brokenFile(file.where(["version"]), `this release reads only version ${FORMAT_VERSION}`);
  }
  const profiles = new Map<string, Section>();
  for (const [name, data] of mapAt(file, take("profiles"), ["profiles"])) {
    const base = ["profiles", name];
    profiles.set(name, { map: mapAt(file, data, base), base });
  }
  const choice = take("profile");
  const isChoiceAMap = choice instanceof Map;
  const chosen = choice === null || isChoiceAMap ? undefined : String(choice);
  return { file, common: { map: top, base: [] }, profiles, chosen, isChoiceAMap };
}

/** What a file gives for exactly this profile, or for none. The file's own choice of a profile plays no part. */
export function settingsOf({ file, common, profiles }: Content, profile: string | undefined): Settings {
  const section = profile === undefined ? undefined : profiles.get(profile);
  return (key, flag) => {
    const own = section && settingIn(file, section, key, flag);
    return own ? { ...own, source: `${own.source} (profile ${profile})` } : settingIn(file, common, key, flag);
  };
}

function mapAt(file: YamlDocument, data: Data, keys: readonly string[]): Map<string, Data> {
  if (!data) return new Map();
  if (data instanceof Map) return data;
  throw brokenFile(file.where(keys), 'expected lines of "key: value", with a space after the colon');
}
