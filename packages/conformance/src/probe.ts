import { demand, type Probe, type Rule, readsStdin } from "./rules/rule.js";
import { addFlags } from "./safety/command-line.js";
import { hazardOf } from "./safety/hazard.js";
import { type Execution, type ExecutionOptions, execute } from "./target/execution.js";
import type { Subject } from "./target/subject.js";

/** A line that a rule asked for, and its run if it was safe to run. */
export interface Attempt {
  argv: readonly string[];
  execution?: Execution;
}

interface Setting extends Pick<Probe, "argv" | "entry" | "home"> {
  limits: ExecutionOptions;
  /** Each attempt is added here. */
  attempts: Attempt[];
}

/** A rule's only way to run the target, so that no rule can forget to ask whether a line is safe. */
export function probeOf({ command: role }: Rule, subject: Subject, { limits, attempts, ...setting }: Setting): Probe {
  const { argv, entry, home } = setting;
  // A tool that lists nothing may take a made-up word for a file.
  const cwd = role || subject.needsFolder ? undefined : home.path;
  const hazardIn = (line: readonly string[]) => hazardOf(subject, line, role);

  const run: Probe["run"] = async (line, { env, holdStdin, disturbance } = {}) => {
    const attempt: Attempt = { argv: line };
    attempts.push(attempt);
    const hazard = hazardIn(line);
    demand(!hazard, `It was not run. ${hazard}`);
    const options = { env: { ...home.env, ...env }, holdStdin: holdStdin && !readsStdin(setting), cwd, disturbance };
    attempt.execution = await execute(subject.target, line, { ...limits, ...options });
    demand(!attempt.execution.stopped, `It ${attempt.execution.stopped}.`);
    return attempt.execution;
  };
  const withFlags = (...flags: string[]) => addFlags(subject.listing, argv, flags);
  return { ...subject, argv, entry, home, run, withFlags, hazardOf: hazardIn };
}
