import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ExecutionOptions, execute, type Target } from "@rungrad/conformance";

/**
 * A tool with no `describe` may take the word for a file, as rimraf and mkdirp do. So it is asked in an empty folder,
 * unless its help lists the command, or it does not even start there.
 */
export async function inSafeFolder<Answer>(
  target: Target,
  limits: ExecutionOptions,
  ask: (cwd: string | undefined) => Promise<Answer>,
): Promise<Answer> {
  const empty = await mkdtemp(join(tmpdir(), "rungrad-"));
  try {
    const { exitCode, stopped, stdout } = await execute(target, ["--help"], { ...limits, cwd: empty });
    const isAskedHere = exitCode === 0 ? /^ +describe {2}/m.test(stdout) : !stopped;
    return await ask(isAskedHere ? undefined : empty);
  } finally {
    // On Windows a process that was just ended may still hold its folder.
    await rm(empty, { recursive: true, force: true, maxRetries: 5 });
  }
}
