import { type ExecutionOptions, execute, type Target } from "@rungrad/conformance";
import { inTemporaryFolder } from "../temporary-folder.js";

/**
 * A tool with no `describe` may take the word for a file, as rimraf and mkdirp do. So it is asked in an empty folder,
 * unless its help lists the command, or it does not even start there.
 */
export function inSafeFolder<Answer>(
  target: Target,
  limits: ExecutionOptions,
  ask: (cwd: string | undefined) => Promise<Answer>,
): Promise<Answer> {
  return inTemporaryFolder(async (empty) => {
    const { exitCode, stopped, stdout } = await execute(target, ["--help"], { ...limits, cwd: empty });
    const isAskedHere = exitCode === 0 ? /^ +describe {2}/m.test(stdout) : !stopped;
    return ask(isAskedHere ? undefined : empty);
  });
}
