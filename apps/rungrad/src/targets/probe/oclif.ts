import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fromOclif, type OclifManifest, type OclifPackage } from "@rungrad/adapters";
import { end } from "./report.js";

type Settings = NonNullable<OclifPackage["oclif"]>;

interface Config extends Pick<Settings, "bin" | "topicSeparator" | "topics"> {
  version: string;
  commands: (OclifManifest["commands"][string] & { id: string })[];
}

interface Library {
  Config: { load(options: object): Promise<Config> };
  /** Where `@oclif/config` has it. */
  load?(options: object): Promise<Config>;
}

/** oclif keeps its definitions apart from the program, so that is never started, and neither is any hook. */
export async function readOclif(folder: string): Promise<never> {
  const readJson = (name: string) => JSON.parse(readFileSync(join(folder, name), "utf8").replace(/^\uFEFF/, ""));
  if (!existsSync(join(folder, "package.json"))) end({ problem: "belongs to no package, as an oclif tool does." });
  const tool: OclifPackage = readJson("package.json");
  const library = libraryFor(folder);
  if (!library) {
    const hasManifest = tool.oclif && existsSync(join(folder, "oclif.manifest.json"));
    if (!hasManifest) end({ problem: "has no oclif.manifest.json, and oclif is not installed beside it." });
    return end({ description: fromOclif(readJson("oclif.manifest.json"), { ...tool, folder }) });
  }

  // oclif only warns of a command or a plugin that it cannot load, and would leave it out.
  process.emitWarning = (warning: string | Error) => {
    if (warning instanceof Error && "detail" in warning)
      end({ problem: `has a part that oclif cannot load. ${warning.message}` });
  };
  const options = { root: folder, userPlugins: false, devPlugins: false };
  const config = await (library.load?.(options) ?? library.Config.load(options));
  const { version, bin, topicSeparator, topics, commands } = config;
  if (commands.length === 0) end({ problem: "has no commands that oclif can find. Is it built?" });
  const manifest = { version, commands: Object.fromEntries(commands.map((command) => [command.id, command])) };
  const oclif = { ...tool.oclif, bin, topicSeparator, topics };
  return end({ description: fromOclif(manifest, { ...tool, oclif, folder }) });
}

function libraryFor(folder: string): Library | undefined {
  const load = createRequire(join(folder, "package.json"));
  const declared = Object.keys({ ...load("./package.json").dependencies });
  const name =
    declared.includes("@oclif/config") && !declared.includes("@oclif/core") ? "@oclif/config" : "@oclif/core";
  try {
    load.resolve(name);
  } catch {
    return undefined;
  }
  return load(name);
}
