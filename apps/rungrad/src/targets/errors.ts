import { CliError } from "@rungrad/core";

/** The libraries know nothing of the envelope, so their errors, and the file system's, get their codes here. */
export function asCliError(error: unknown): unknown {
  const { name, code, message, hint, syscall } = error as CliError & NodeJS.ErrnoException;
  if (name === "TargetError" || name === "DocsError") return new CliError(message, { code, hint, cause: error });
  return syscall ? new CliError(message, { code: "write_failed", cause: error }) : error;
}
