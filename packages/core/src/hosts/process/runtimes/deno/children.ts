import type { ChildProcess, SpawnOptions } from "node:child_process";
import { subscribe } from "../../channels.js";
import { guardChildren, rewireOption, rewirerOf } from "../../child-guard.js";
import type { Diversion } from "../../diversion.js";
import { track, trackChild } from "../tracking.js";
import { replace, wrap } from "../wrapping.js";
import { type Child, type CommandOptions, Deno } from "./api.js";

const STREAMS = ["stdin", "stdout", "stderr"] as const;

/** Rewires and tracks the children of `Deno.Command` and of its shorthands. */
export function guardCommand(diversion: Diversion, onSpawn: () => void): void {
  const rewire = rewirerOf(diversion);
  const Original = Deno.Command;

  /** The streams are chosen as the child starts, since by then a secret may be known. */
  class Command {
    readonly #program: string | URL;
    readonly #options: CommandOptions;

    constructor(program: string | URL, options: CommandOptions = {}) {
      this.#program = program;
      this.#options = options;
    }

    spawn(): Child {
      return this.#start(["inherit", "inherit", "inherit"]);
    }

    output(): Promise<unknown> {
      // Deno refuses this, and words the error.
      if (this.#options.stdin === "piped") return new Original(this.#program, this.#options).output();
      return this.#start(["null", "piped", "piped"]).output();
    }

    outputSync(): unknown {
      const result = this.#rewired(["null", "piped", "piped"]).outputSync();
      diversion.catchUp();
      return result;
    }

    #start(defaults: string[]): Child {
      onSpawn();
      const child = this.#rewired(defaults).spawn();
      child.status.then(trackChild(child, () => this.#program)).then(diversion.catchUp);
      return child;
    }

    #rewired(defaults: string[]) {
      const streams = STREAMS.map((name, position) => {
        const entry = this.#options[name] ?? defaults[position];
        const standIn = rewire(entry === "inherit" ? position : entry) ?? entry;
        return [name, standIn === "ignore" ? "null" : standIn];
      });
      return new Original(this.#program, { ...this.#options, ...Object.fromEntries(streams) });
    }
  }

  replace(Deno, "Command", Command);
  const shorthands = { spawn: "spawn", spawnAndWait: "output", spawnAndWaitSync: "outputSync" } as const;
  for (const [name, method] of Object.entries(shorthands)) {
    wrap<[string, (string[] | CommandOptions)?, CommandOptions?]>(Deno, name, (_, [program, second, third]) => {
      const options = Array.isArray(second) ? { ...third, args: second } : second;
      return new Command(program, options)[method]();
    });
  }
}

export function guardNodeChildren(diversion: Diversion, onSpawn: () => void): void {
  guardChildren(diversion, onSpawn);
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    // On Deno these throw for a program that could not be started, before anyone can listen for its error.
    for (const name of ["ref", "unref"]) wrap(child, name, (call) => child.pid === undefined || call());
    const endChild = trackChild(child, () => child.spawnfile);
    child.once("exit", () => {
      // A callback of `exec` comes only once the pipes have closed too.
      child.once(
        "close",
        track(() => ["idle", "a socket or a pipe"]),
      );
      endChild();
    });
  });

  // Deno never updates `import { spawnSync }`, but all such functions call this one.
  const internals = internalsOfChildProcess();
  const rewire = rewirerOf(diversion);
  wrap<[SpawnOptions]>(internals ?? {}, "spawnSync", (call, [options]) => {
    const result = call({ ...options, stdio: rewireOption(options.stdio ?? "pipe", rewire) });
    diversion.catchUp();
    return result;
  });
}

function internalsOfChildProcess(): object | undefined {
  try {
    return process.getBuiltinModule("node:module").createRequire(process.execPath)("internal/child_process");
  } catch {
    return undefined;
  }
}
