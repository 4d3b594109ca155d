import { createReadStream, existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { commandPathsOf, fromOclif, type OclifManifest } from "@rungrad/adapters";
import { discoverDescription, discoverManifest, findTarget, summarize, type Target } from "@rungrad/conformance";
import { CliError } from "@rungrad/core";
import { type Description, isManifest, MAX_DOCUMENT_BYTES, type Manifest, parseDocument } from "@rungrad/manifest";
import { foldersUpFrom } from "../build/packages.js";
import { asCliError } from "./errors.js";
import type { ParserName } from "./probe/protocol.js";
import { hintAtFrom, readDefinitions } from "./program/definitions.js";
import { packageOf, scriptOf } from "./program/script.js";
import { inSafeFolder } from "./safe-folder.js";

type Document = Manifest | Description;
type Question = "describe" | "manifest";
type Parsed = ReturnType<typeof parseDocument>;

interface ReadOptions {
  timeout: number;
  "manifest-command": string | undefined;
  signal: AbortSignal;
  /** What to ask a program for, best first. */
  ask?: readonly Question[];
  /** The parser whose definitions to take from a program, in place of asking it. */
  from?: ParserName;
}

interface Found {
  document: Document;
  /** The words that lead to each command, hidden ones included. Only an adapter knows them. */
  commandPaths?: string[][];
}

/** A target's manifest or `describe` document, from a saved file or from the program itself. */
export async function readDocument(name: string, options: ReadOptions): Promise<Document> {
  return (await readTarget(name, options)).document;
}

/** A target's document, and what an adapter knows besides. */
export async function readTarget(name: string, options: ReadOptions): Promise<Found> {
  try {
    const { from: parser, timeout, signal } = options;
    const timeoutMs = timeout * 1000;
    const target = parser ? findInstalled(name) : findTarget(name);
    if (parser && (target.canRun || scriptOf(target.file))) {
      const { description, commandPaths } = await readDefinitions(target, { parser, timeoutMs, signal });
      return { document: checked(description, name), commandPaths };
    }
    if (!target.canRun) return await readSaved(target, parser);
    const limits = { timeoutMs, signal, command: options["manifest-command"] };
    const document = await inSafeFolder(target, limits, (cwd) => askProgram(target, { ...limits, cwd }, options.ask));
    return { document };
  } catch (error) {
    throw asCliError(error);
  }
}

/** Finds a target as npx does: the project's own bins come before those on `PATH`. */
export function findInstalled(name: string): Target {
  const isBare = basename(name) === name && !statSync(name, { throwIfNoEntry: false })?.isFile();
  const bins =
    isBare && name ? foldersUpFrom(process.cwd()).map((folder) => join(folder, "node_modules/.bin", name)) : [];
  return { ...findTarget(bins.find(existsSync) ?? name), name };
}

async function readSaved({ file, name }: Target, parser: ParserName | undefined): Promise<Found> {
  // One byte past the limit is enough for the parser to refuse it.
  const bytes = await buffer(createReadStream(file, { end: MAX_DOCUMENT_BYTES }));
  const parsed = parseDocument(bytes);
  if (parsed.status !== "invalid" || bytes.length > MAX_DOCUMENT_BYTES) return { document: documentOf(parsed, name) };

  const json = jsonIn(bytes);
  if (json?.command === "manifest export" && json.result) return { document: checked(json.result, name) };
  const isOclif = json?.commands?.constructor === Object;
  if (isOclif && parser === "oclif") {
    const description = fromOclif(json as OclifManifest, packageOf(file));
    return { document: checked(description, name), commandPaths: commandPathsOf(description) };
  }
  return { document: documentOf(parsed, name, isOclif ? "If oclif wrote it, pass --from oclif." : undefined) };
}

/** A file that is no document may be what `manifest export --json` printed, or the manifest of oclif. */
function jsonIn(bytes: Buffer): { command?: unknown; result?: unknown; commands?: object } | undefined {
  try {
    return JSON.parse(new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes));
  } catch {
    return undefined;
  }
}

const checked = (document: unknown, origin: string) => documentOf(parseDocument(JSON.stringify(document)), origin);

/** Two targets' documents, of the same kind if they can be. */
export async function readAlike(older: string, newer: string, options: ReadOptions): Promise<[Document, Document]> {
  const pair = await Promise.all([readDocument(older, options), readDocument(newer, options)]);
  if (isManifest(pair[0]) === isManifest(pair[1])) return pair;
  const again = { ...options, ask: ["manifest", "describe"] as const };
  return isManifest(pair[0])
    ? [pair[0], await readDocument(newer, again)]
    : [await readDocument(older, again), pair[1]];
}

async function askProgram(
  target: Target,
  limits: Parameters<typeof discoverManifest>[1],
  ask: readonly Question[] = ["describe", "manifest"],
): Promise<Document> {
  const answers = [];
  for (const question of ask) {
    const answer = await (question === "describe" ? discoverDescription : discoverManifest)(target, limits);
    const { stopped, argv } = answer.execution;
    if (stopped)
      throw new CliError(`"${target.name} ${argv[0]}" ${stopped}.`, {
        code: "target_failed",
        hint: hintAtFrom(target),
      });
    if (answer.status === "valid") return documentOf(answer, target.name);
    answers.push(answer);
  }
  const hint = hintAtFrom(target);
  const flawed = answers.findLast((answer) => answer.status !== "missing");
  if (flawed) return documentOf(flawed, `${target.name} ${flawed.execution.argv[0]}`, hint);
  const attempts = answers.map(({ execution }) => `${execution.argv[0]}: ${summarize(execution)}`);
  const message = `"${target.name}" gives no ${ask.join(" or ")} document. ${attempts.join("; ")}`;
  throw new CliError(message, { code: "invalid_document", hint });
}

function documentOf(parsed: Parsed, origin: string, hint?: string): Document {
  if (parsed.status === "valid") return "manifest" in parsed ? parsed.manifest : parsed.description;
  if (parsed.status === "unsupported") {
    const { schemaVersion } = parsed;
    const message = `"${origin}" has the schema version "${schemaVersion}", which this release cannot read.`;
    throw new CliError(message, { code: "unsupported_schema", details: { schemaVersion } });
  }
  const [first, ...others] = parsed.issues.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  throw new CliError(`"${origin}" is not a valid manifest or describe document. ${first}`, {
    code: "invalid_document",
    hint,
    details: { issues: parsed.issues },
    explanation: others.join("\n"),
  });
}
