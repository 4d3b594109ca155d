import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { CliError, UsageError } from "@rungrad/core";
import { createFile } from "./files.js";
import { ownFiles, ownPackage } from "./installation.js";
import { checkName } from "./names.js";
import { tarballs } from "./vendor.js";

interface Project {
  name: string;
  files: string[];
}

export function planProject(name: string): Project {
  checkName(name);
  if (name === "rungrad") throw new UsageError("A project cannot have the name of its own build tool.");
  const existing = lstatSync(name, { throwIfNoEntry: false });
  if (existing && (!existing.isDirectory() || readdirSync(name).length > 0)) {
    const hint = "Choose another name, or move it away.";
    throw new CliError(`./${name} exists and is not an empty folder.`, { code: "target_not_empty", hint });
  }
  return { name, files: [...projectFiles(name).keys()] };
}

export function writeProject(project: Project): Project {
  for (const [path, content] of projectFiles(project.name)) createFile(join(project.name, path), content);
  return project;
}

function projectFiles(name: string): Map<string, string | Buffer> {
  const files = new Map<string, string | Buffer>();
  for (const [path, template] of ownFiles("template")) {
    const content = String(template)
      .replaceAll("__NAME__", name)
      .replaceAll("__VARIABLE__", name.toUpperCase().replaceAll("-", "_"))
      .replaceAll("__VERSION__", ownPackage.version);
    // npm leaves a .gitignore out of a package, and other tools act on a package.json, so these have a `_` in front.
    files.set(path.replace(/^_/, ""), content);
  }
  for (const [file, tarball] of tarballs()) files.set(`vendor/${file}`, tarball);
  return files;
}
