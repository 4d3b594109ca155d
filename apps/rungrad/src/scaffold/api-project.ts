import { readFileSync } from "node:fs";
import { compile } from "../openapi/compile.js";
import { type Note, readDocument } from "../openapi/read/document.js";
import { modulesOf } from "../openapi/write/modules.js";
import { ownPackage } from "./installation.js";

/** What a project gets from an OpenAPI document. */
export interface ApiParts {
  /** The name of the project's own copy of the document. */
  document: string;
  files: Map<string, string | Buffer>;
  notes: Note[];
  /** Adds the scripts and the packages to the text of a package.json. */
  extend(packageJson: string): string;
}

const PACKAGES = ["config", "http", "mcp", "openapi", "output"];

export async function apiParts(source: string, remote: boolean): Promise<ApiParts> {
  const read = await readDocument(source, { remote });
  const tool = compile(read);
  // A copy keeps its comments, but not the files that it refers to, nor the host that a relative server is on.
  const isCopied = read.isOneFile && read.url.protocol === "file:";
  const document = isCopied && !/\.json$/i.test(source) ? "openapi.yaml" : "openapi.json";
  const { baseUrl } = tool.api;
  const whole = read.url.protocol !== "file:" && baseUrl ? { ...read.root, servers: [{ url: baseUrl }] } : read.root;
  const files = new Map<string, string | Buffer>([
    [document, isCopied ? readFileSync(read.url) : `${JSON.stringify(whole, undefined, 2)}\n`],
    ...[...modulesOf(tool)].map(([name, code]) => [`src/api/${name}`, code] as const),
  ]);
  return { document, files, notes: tool.notes, extend: (packageJson) => extended(packageJson, document) };
}

function extended(packageJson: string, document: string): string {
  const manifest = JSON.parse(packageJson);
  manifest.scripts.api = `rungrad openapi ${document} --overlay overlay.yaml --out src/api`;
  manifest.scripts.test = `npm run api -- --check && ${manifest.scripts.test}`;
  for (const name of PACKAGES) {
    manifest.devDependencies[`@rungrad/${name}`] = `file:vendor/rungrad-${name}-${ownPackage.version}.tgz`;
  }
  return `${JSON.stringify(manifest, undefined, 2)}\n`;
}
