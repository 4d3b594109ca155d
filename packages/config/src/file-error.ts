import { CliError, UsageError } from "@rungrad/core";

/** What a file is for, in errors about it. They are usage errors unless there is a `code`. */
export interface FileRole {
  label: string;
  code?: string;
}

const REASONS: Record<string, string> = {
  ENOENT: "does not exist",
  ENOTDIR: "does not exist",
  EISDIR: "is a folder",
  ELOOP: "is behind links that go round in a circle",
  EACCES: "is closed to this user, by its own permissions or those of a folder above it",
};

export function fileError(path: string, { label, code }: FileRole, reason: string, hint?: string): CliError {
  const message = `The ${label} "${path}" ${reason}.`;
  return code ? new CliError(message, { code, hint }) : new UsageError(message, { hint });
}

/** Words what the system said of a file. */
export function systemError(path: string, role: FileRole, error: unknown): CliError {
  const { code = "" } = error as NodeJS.ErrnoException;
  return fileError(path, role, REASONS[code] ?? `cannot be used (${code})`);
}

/** Whether a call of the system threw it. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return (error as NodeJS.ErrnoException | undefined)?.syscall !== undefined;
}
