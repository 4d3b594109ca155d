const MAX_LINES = 1000;
const MAX_LINE_LENGTH = 2000;

/** Passes on a child's stderr line by line, up to a limit, since a client may read more slowly than a child writes. */
export function lineLogger(log: (line: string) => void): { write(text: string): void; end(): void } {
  let partial = "";
  let count = 0;

  function end(): void {
    const line = partial.trimEnd();
    partial = "";
    if (line === "" || count > MAX_LINES) return;
    log(++count > MAX_LINES ? "The rest of this command's log is left out." : line);
  }

  function write(text: string): void {
    if (count > MAX_LINES) return;
    for (const [index, piece] of text.split("\n").entries()) {
      if (index > 0) end();
      partial = (partial + piece).slice(0, MAX_LINE_LENGTH);
    }
  }

  return { write, end };
}
