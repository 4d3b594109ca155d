import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { CliError, UsageError } from "@rungrad/core";
import type { ApiParts } from "./api-project.js";
import { createFile } from "./files.js";
import { ownFiles, ownPackage } from "./installation.js";
import { checkName } from "./names.js";
import { vendorFiles } from "./vendor.js";

interface Project {
  name: string;
  files: string[];
  notes?: ApiParts["notes"];
}

type Files = Map<string, string | Buffer>;

/** The content of a planned project's files, which is too large to be in the plan. */
const contents = new WeakMap<Project, Files>();

export async function planProject(
  name: string,
  { openapi, remote }: { openapi?: string; remote: boolean },
): Promise<Project> {
  checkName(name);
  if (name === "rungrad") throw new UsageError("A project cannot have the name of its own build tool.");
  const existing = lstatSync(name, { throwIfNoEntry: false });
  if (existing && (!existing.isDirectory() || readdirSync(name).length > 0)) {
    const hint = "Choose another name, or move it away.";
    throw new CliError(`./${name} exists and is not an empty folder.`, { code: "target_not_empty", hint });
  }
  const api = openapi === undefined ? undefined : await (await import("./api-project.js")).apiParts(openapi, remote);
  const files = projectFiles(name, api);
  const project = { name, files: [...files.keys()], notes: api?.notes };
  contents.set(project, files);
  return project;
}

export function writeProject(project: Project): Project {
  for (const [path, content] of contents.get(project) ?? []) createFile(join(project.name, path), content);
  return project;
}

function projectFiles(name: string, api: ApiParts | undefined): Files {
  const files: Files = new Map();
  for (const [path, template] of templates(api !== undefined)) {
    const content = String(template)
      .replaceAll("__NAME__", name)
      .replaceAll("__VARIABLE__", name.toUpperCase().replaceAll("-", "_"))
      .replaceAll("__VERSION__", ownPackage.version)
      .replaceAll("__DOCUMENT__", api?.document ?? "");
    // npm leaves a .gitignore out of a package, and other tools act on a package.json, so these have a `_` in front.
    files.set(path.replace(/^_/, ""), api && path === "_package.json" ? api.extend(content) : content);
  }
  for (const [path, content] of api?.files ?? []) files.set(path, content);
  return new Map([...files, ...vendorFiles(String(files.get("package.json")))]);
}

/** A project for an API has no sample commands, and the files of `with-openapi` in place of the plain ones. */
function templates(isForApi: boolean): Map<string, Buffer> {
  const leftOut = isForApi ? /^(with-openapi|src\/commands)\// : /^with-openapi\//;
  const plain = [...ownFiles("template")].filter(([path]) => !leftOut.test(path));
  return new Map([...plain, ...(isForApi ? ownFiles("template/with-openapi") : [])]);
}
