// The parts of Deno that the guards touch.

export interface CommandOptions {
  stdin?: unknown;
  stdout?: unknown;
  stderr?: unknown;
}

export interface Child {
  pid: number;
  status: Promise<unknown>;
  output(): Promise<unknown>;
}

export interface Command {
  spawn(): Child;
  output(): Promise<unknown>;
  outputSync(): unknown;
}

interface DenoApi {
  Command: new (program: string | URL, options?: CommandOptions) => Command;
  FsFile: { prototype: object };
  dlopen(path: string, symbols: object): { symbols: unknown };
  exit(code?: number): never;
  exitCode: number;
  internal: symbol;
  permissions: { querySync(descriptor: object): { state: string } };
  removeSignalListener(signal: string, listener: () => void): void;
  stdin: { readable: ReadableStream };
  stdout: object;
  stderr: object;
}

export const { Deno } = globalThis as unknown as { Deno: DenoApi };

/** Asking first spares a person the prompt. */
export function isGranted(name: string, path?: string): boolean {
  return Deno.permissions.querySync({ name, path }).state === "granted";
}
