const POLL_MS = 20;

/**
 * A file without a name, to which children write and from which their output is passed on. A pipe would make the run
 * wait for a child's background job, or kill that job once the run has ended.
 */
export interface Relay {
  descriptor: number;
  /** Passes on what has been written since the last time. */
  catchUp(): void;
  close(): void;
}

export function createRelay(passOn: (bytes: Uint8Array) => void): Relay {
  const fs = process.getBuiltinModule("node:fs");
  const path = `${writableFolder()}/rungrad-${process.pid}-${Math.random().toString(36).slice(2)}`;
  const descriptor = fs.openSync(path, "ax+", 0o600);
  fs.unlinkSync(path);
  let position = 0;

  function catchUp(): void {
    const { size } = fs.fstatSync(descriptor);
    // `> /dev/stderr` in a script opens the file anew, and empties it.
    if (size < position) position = 0;
    while (position < size) {
      const bytes = Buffer.allocUnsafe(Math.min(size - position, 2 ** 20));
      const length = fs.readSync(descriptor, bytes, 0, bytes.length, position);
      if (length === 0) return;
      position += length;
      passOn(bytes.subarray(0, length));
    }
  }

  const timer = setInterval(catchUp, POLL_MS).unref();
  return {
    descriptor,
    catchUp,
    close() {
      catchUp();
      clearInterval(timer);
      fs.closeSync(descriptor);
    },
  };
}

/** A container may have a read-only root, with only its shared memory to write to. */
function writableFolder(): string {
  const fs = process.getBuiltinModule("node:fs");
  const usual = process.getBuiltinModule("node:os").tmpdir();
  const isWritable = (folder: string) => {
    try {
      fs.accessSync(folder, fs.constants.W_OK);
      return true;
    } catch {
      return false;
    }
  };
  return [usual, "/tmp", "/dev/shm"].find(isWritable) ?? usual;
}
