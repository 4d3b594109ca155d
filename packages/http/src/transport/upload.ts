import type { ClientRequest } from "node:http";

/** A larger write would show no progress while it is sent. */
export const WRITE_BYTES = 1 << 16;

/**
 * Sends a body, and asks its source for more only when the last has left. `wait` is told whenever it is the server's
 * turn, so that neither a slow source nor a long upload runs out of time.
 */
export async function upload(
  request: ClientRequest,
  content: Uint8Array | AsyncIterable<Uint8Array | string>,
  wait: (isWaiting: boolean) => void,
): Promise<void> {
  let wake = () => {};
  request.on("close", () => wake());
  // Node stops telling of `drain` once the answer has come.
  const write = (bytes: Uint8Array) =>
    new Promise<void>((resolve) => {
      wake = resolve;
      request.write(bytes, () => resolve());
    });

  wait(false);
  for await (const chunk of content instanceof Uint8Array ? [content] : content) {
    const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    if (!(bytes instanceof Uint8Array)) throw new TypeError("A stream that is a body must give bytes or strings.");
    for (let start = 0; start < bytes.length; start += WRITE_BYTES) {
      if (request.destroyed) return;
      wait(true);
      await write(bytes.subarray(start, start + WRITE_BYTES));
    }
    wait(false);
  }
  wait(true);
  request.end();
}
