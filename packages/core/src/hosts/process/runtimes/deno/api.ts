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
  internal: symbol;
  permissions: { querySync(descriptor: object): { state: string } };
  stdin: object;
  stdout: object;
  stderr: object;
}

export const { Deno } = globalThis as unknown as { Deno: DenoApi };

/** Asking first spares a person the prompt. */
export function isGranted(name: string, path?: string): boolean {
  return Deno.permissions.querySync({ name, path }).state === "granted";
}

/** The kinds of what Deno has open, such as `tcpListener`. It has no public list, so this one may be empty. */
export function openResources(): string[] {
  const internals = Reflect.get(Deno, Deno.internal) as { core?: { resources?(): Record<number, string> } } | undefined;
  return Object.values(internals?.core?.resources?.() ?? {});
}
