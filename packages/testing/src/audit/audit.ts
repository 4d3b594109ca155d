import type { Cli } from "@rungrad/core";
import { route, type Tool, type TreeEntry, toTool, walkTree } from "@rungrad/core/host";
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
    const tool = toTool(cli);
    const entries = await walkTree(tool, { onMistake });
    const isWellDefined = findings.length === 0;
    for (const entry of entries) findings.push(...(await faultyReferences(tool, entry)));
    if (isWellDefined) findings.push(...(await disagreements(tool)));
  } catch (error) {
    onMistake(error);
  }
  if (findings.length > 0) throw new AuditError(findings);
}

async function faultyReferences(tool: Tool, { path, command }: TreeEntry): Promise<Finding[]> {
  const messages: string[] = [];
  for (const example of command.examples ?? []) {
    const fault = await exampleFault(tool, example);
    if (fault) messages.push(`The example "${example}" would fail. ${fault}`);
  }
  for (const related of command.related ?? []) {
    const found = await route(tool, related.split(" ")).catch(() => undefined);
    if (found?.path.join(" ") !== related) messages.push(`The related command "${related}" does not exist.`);
    else if (found.command.hidden) messages.push(`The related command "${related}" is hidden.`);
  }
  return messages.map((message) => ({ command: path.join(" "), message }));
}
