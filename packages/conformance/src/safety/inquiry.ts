import type { Description, Manifest } from "@rungrad/manifest";
import { discoverDescription, discoverManifest } from "../target/discovery.js";
import { type Execution, type ExecutionOptions, execute } from "../target/execution.js";
import type { Target } from "../target/target.js";
import { hazardOf } from "./hazard.js";
import { listingOf } from "./listing.js";

/** What a tool gave when it was asked for its documents. */
export interface Answers {
  manifest?: Manifest;
  description?: Description;
  status: "valid" | "missing" | "invalid" | "unsupported";
  executions: Execution[];
}

interface Inquiry extends ExecutionOptions {
  endpoint: string;
  /** False if a manifest is wanted only where `describe` does not tell which commands act. */
  wantsManifest: boolean;
  /** The run of `--help`. */
  help: Execution;
}

/**
 * Asks a tool for its manifest and for `describe`. To a tool without such a command the word is a positional, on which
 * its root command may act. So the word that has help of its own goes first, and that answer decides on the other.
 */
export async function inquire(target: Target, inquiry: Inquiry): Promise<Answers> {
  const { endpoint, wantsManifest, help, ...options } = inquiry;
  const hasOwnHelp = async (word: string) => {
    if (help.stopped) return false;
    const { exitCode, stdout } = await execute(target, ["--help", word], options);
    return exitCode === 0 && stdout !== help.stdout;
  };
  const [hasDescribe, hasEndpoint] = await Promise.all([hasOwnHelp("describe"), wantsManifest && hasOwnHelp(endpoint)]);

  const answers: Answers = { status: "missing", executions: [] };
  const mayAsk = (word: string, isOwn: boolean) => {
    const listing = listingOf(answers.manifest, answers.description);
    const isListed = listing?.commands.some(({ name }) => name === word);
    return (isOwn && !isListed) || !hazardOf({ listing, answered: [] }, [word]);
  };
  async function askManifest() {
    const knowsEffects = answers.description?.commands.some(({ mutates }) => mutates !== undefined);
    if ((knowsEffects && !wantsManifest) || !mayAsk(endpoint, hasEndpoint)) return;
    const found = await discoverManifest(target, { ...options, command: endpoint });
    answers.executions.push(found.execution);
    answers.status = found.status;
    if (found.status === "valid") answers.manifest = found.manifest;
  }
  async function askDescription() {
    if (!mayAsk("describe", hasDescribe)) return;
    const found = await discoverDescription(target, options);
    answers.executions.push(found.execution);
    if (found.status === "valid") answers.description = found.description;
  }
  for (const ask of hasDescribe && !hasEndpoint ? [askDescription, askManifest] : [askManifest, askDescription]) {
    await ask();
    // A tool that hangs on everything should not cost one more timeout.
    if (help.stopped && answers.executions[0]?.stopped) break;
  }
  return answers;
}
