import { createRelay, type Relay } from "./relay.js";
import { runtime } from "./runtime.js";
import type { Inlet, Stderr } from "./stderr.js";
import type { Stdout } from "./stdout.js";
import { currentSupervisor, type Supervisor } from "./supervisor.js";

/** Decides where everything goes that a handler, a library, a worker or a child prints. */
export interface Diversion {
  /** Opens a way in for one source of output. It follows the run that is printing, unless one is given. */
  inlet(supervisor?: Supervisor): (descriptor: 1 | 2, chunk: string | Uint8Array) => void;
  /** The descriptor that a child gets in place of one of ours. With `mustRedact` it is never the terminal. */
  forChild(descriptor: 1 | 2, supervisor?: Supervisor, mustRedact?: boolean): number;
  /** Passes on what children have printed so far. */
  catchUp(): void;
}

export function createDiversion(stdout: Stdout, stderr: Stderr): Diversion {
  let toStderr: Relay | undefined;

  function catchUp(): void {
    toStderr?.catchUp();
    currentSupervisor().collecting?.relay?.catchUp();
  }

  return {
    catchUp,
    inlet(owner) {
      const inlets: Record<1 | 2, Inlet> = { 1: stderr.inlet(), 2: stderr.inlet() };
      return (descriptor, chunk) => {
        const { ownsStdout, collecting } = owner ?? currentSupervisor();
        catchUp();
        if (descriptor === 1 && collecting) collecting.collect(typeof chunk === "string" ? Buffer.from(chunk) : chunk);
        else if (descriptor === 1 && ownsStdout) stdout.writeNow(chunk);
        else inlets[descriptor](chunk);
      };
    },
    forChild(descriptor, { ownsStdout, collecting } = currentSupervisor(), mustRedact = false) {
      if (descriptor === 1 && collecting) {
        collecting.relay ??= createRelay(collecting.collect);
        return collecting.relay.descriptor;
      }
      if (descriptor === 1 && ownsStdout) return runtime.descriptors[1];
      if (!mustRedact && stderr.isOpenToChildren()) return runtime.descriptors[2];
      toStderr ??= createRelay(stderr.inlet());
      return toStderr.descriptor;
    },
  };
}
