import type { Cli } from "@rungrad/core";
import { examplesOf, findRoute, type Place, resultSchemaOf, rootOf, treeOf, walk } from "@rungrad/core/host";
import { messageOf } from "@rungrad/envelope";
import { disagreements } from "./agreement.js";
import { exampleFault } from "./examples.js";

/** One thing that an audit found. */
export interface Finding {
  /** The command's path. It is empty for the root, and where the message names the command itself. */
  command: string;
  message: string;
}

/** An audit found something. The message lists all findings. */
export class AuditError extends Error {
  override readonly name = "AuditError";

  constructor(readonly findings: readonly Finding[]) {
    super(findings.map(({ command, message }) => `- ${command ? `${command}: ` : ""}${message}`).join("\n"));
  }
}

/**
 * Checks every definition, example and `related` path, and that help, `describe` and the manifest agree. It runs no
 * handler. It rejects with an `AuditError`, so it suits any test runner.
 */
export async function auditCli(cli: Cli): Promise<void> {
  const findings: Finding[] = [];
  const onMistake = (error: unknown) => void findings.push({ command: "", message: messageOf(error) });
  try {
    const tree = treeOf(cli);
    const places = await walk(rootOf(tree), onMistake);
    for (const place of places) await resultSchemaOf(place, onMistake);
    const isWellDefined = findings.length === 0;
    for (const place of places) findings.push(...(await faultyReferences(place)));
    if (isWellDefined) findings.push(...(await disagreements(tree)));
  } catch (error) {
    onMistake(error);
  }
  if (findings.length > 0) throw new AuditError(findings);
}

async function faultyReferences(place: Place): Promise<Finding[]> {
  const { tree, path, command } = place;
  const messages: string[] = [];
  for (const example of examplesOf(place)) {
    const fault = await exampleFault(tree, example);
    if (fault) messages.push(`The example "${example}" would fail. ${fault}`);
  }
  for (const related of command.related ?? []) {
    const found = (await findRoute(tree, related.split(" ")).catch(() => undefined))?.route;
    if (found?.path.join(" ") !== related) messages.push(`The related command "${related}" does not exist.`);
    else if (found.command.hidden) messages.push(`The related command "${related}" is hidden.`);
  }
  return messages.map((message) => ({ command: path.join(" "), message }));
}
