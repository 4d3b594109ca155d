import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { discoverDescription, discoverManifest, findTarget, summarize, type Target } from "@rungrad/conformance";
import { CliError } from "@rungrad/core";
import { type Description, isManifest, MAX_DOCUMENT_BYTES, type Manifest, parseDocument } from "@rungrad/manifest";
import { asCliError } from "./errors.js";

type Document = Manifest | Description;
type Question = "describe" | "manifest";
type Parsed = ReturnType<typeof parseDocument>;

interface ReadOptions {
  timeout: number;
  "manifest-command": string | undefined;
  signal: AbortSignal;
  /** What to ask a program for, best first. */
  ask?: readonly Question[];
}

/** A target's manifest or `describe` document, from a saved file or from the program itself. */
export async function readDocument(name: string, options: ReadOptions): Promise<Document> {
  try {
    const target = findTarget(name);
    if (target.canRun) return await askProgram(target, options);
    // One byte past the limit is enough for the parser to refuse it.
    return documentOf(parseDocument(await buffer(createReadStream(target.file, { end: MAX_DOCUMENT_BYTES }))), name);
  } catch (error) {
    throw asCliError(error);
  }
}

/** Two targets' documents, of the same kind if they can be. */
export async function readAlike(older: string, newer: string, options: ReadOptions): Promise<[Document, Document]> {
  const pair = await Promise.all([readDocument(older, options), readDocument(newer, options)]);
  if (isManifest(pair[0]) === isManifest(pair[1])) return pair;
  const again = { ...options, ask: ["manifest", "describe"] as const };
  return isManifest(pair[0])
    ? [pair[0], await readDocument(newer, again)]
    : [await readDocument(older, again), pair[1]];
}

async function askProgram(target: Target, options: ReadOptions): Promise<Document> {
  const { ask = ["describe", "manifest"], signal } = options;
  const limits = { timeoutMs: options.timeout * 1000, signal, command: options["manifest-command"] };
  const answers = [];
  for (const question of ask) {
    const answer = await (question === "describe" ? discoverDescription : discoverManifest)(target, limits);
    const { stopped, argv } = answer.execution;
    if (stopped) throw new CliError(`"${target.name} ${argv[0]}" ${stopped}.`, { code: "target_failed" });
    if (answer.status === "valid") return documentOf(answer, target.name);
    answers.push(answer);
  }
  const flawed = answers.findLast((answer) => answer.status !== "missing");
  if (flawed) return documentOf(flawed, `${target.name} ${flawed.execution.argv[0]}`);
  const attempts = answers.map(({ execution }) => `${execution.argv[0]}: ${summarize(execution)}`);
  const message = `"${target.name}" gives no ${ask.join(" or ")} document. ${attempts.join("; ")}`;
  throw new CliError(message, { code: "invalid_document" });
}

function documentOf(parsed: Parsed, origin: string): Document {
  if (parsed.status === "valid") return "manifest" in parsed ? parsed.manifest : parsed.description;
  if (parsed.status === "unsupported") {
    const { schemaVersion } = parsed;
    const message = `"${origin}" has the schema version "${schemaVersion}", which this release cannot read.`;
    throw new CliError(message, { code: "unsupported_schema", details: { schemaVersion } });
  }
  const [first, ...others] = parsed.issues.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  throw new CliError(`"${origin}" is not a valid manifest or describe document. ${first}`, {
    code: "invalid_document",
    details: { issues: parsed.issues },
    explanation: others.join("\n"),
  });
}
