import type { CommandEntry, Description } from "@rungrad/manifest";
import type { Execution } from "../../target/execution.js";
import { exits, jsonOf } from "../checks.js";
import { demand, type Probe, rootRuns, skip } from "../rule.js";

/** An envelope as a tool printed it, which may be wrong in any way. */
interface Printed {
  ok?: unknown;
  command?: unknown;
  result?: unknown;
  error?: { code?: unknown; message?: unknown; hint?: unknown; details?: unknown };
}

/** Demands one line of JSON in the envelope's shape, with an exit code that agrees. */
export function envelopeOf(execution: Execution, exitCode: number): Printed {
  return envelopeIn(exits(execution, exitCode).stdout, exitCode === 0);
}

/** Demands one line of JSON in the shape of a success or of a failure. */
export function envelopeIn(text: string, ok: boolean): Printed {
  const envelope = jsonOf(text) as Printed | null;
  demand(!text.trimEnd().includes("\n"), "The JSON should be one line.");
  demand(envelope?.ok === ok, `It should print an object whose "ok" is ${ok}.`);
  const { command, error } = envelope;
  demand(typeof command === "string" || (command === null && !ok), 'It should name the "command".');
  if (ok) demand("result" in envelope && !error, 'It should have a "result" and no "error".');
  else {
    demand(typeof error?.code === "string" && typeof error.message === "string", '"error" needs a code and a message.');
    demand(
      !("hint" in error) || (error.hint && typeof error.hint === "string"),
      'An absent "hint" should be left out.',
    );
  }
  return envelope;
}

export function usageEnvelopeOf(execution: Execution): Printed {
  const envelope = envelopeOf(execution, 2);
  demand(envelope.error?.code === "usage", 'The error code should be "usage".');
  return envelope;
}

export async function leavesNoFiles({ home }: Probe): Promise<void> {
  const files = await home.files();
  demand(files.length === 0, `It wrote ${files.join(", ")} in the home folder.`);
}

export function described({ description }: Probe): Description {
  return description ?? skip("The tool has no describe.");
}

/** The entry of `describe` for the rule's command. */
export function entryOf(probe: Probe): CommandEntry {
  const entry = described(probe).commands.find(({ name }) => name === probe.entry?.name);
  demand(entry, "The command is not in describe.");
  return entry;
}

export const wordsOf = ({ name }: CommandEntry) => name.split(" ").filter(Boolean);

/** In a tool that runs without a subcommand, an unknown word is a positional. */
export function needsSubcommand(probe: Probe): void {
  if (rootRuns(probe) || probe.hazardOf([])) skip("The tool runs without a subcommand.");
}
