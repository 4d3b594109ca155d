import { type JSONRPCMessage, parseJSONRPCMessage, type Transport } from "@modelcontextprotocol/server";
import type { Server } from "@rungrad/core/host";
import { jsonOutput, parseJson } from "@rungrad/envelope";

const MAX_MESSAGE_MEBIBYTES = 64;

/**
 * Messages as lines of JSON. The SDK's own transport would round long integers, and would drop the answers that are
 * still due when stdin closes. This one closes once it has stopped reading and every request has its answer.
 */
export function lineTransport({ input, write }: Server, stop: AbortSignal, onClosed: () => void): Transport {
  const unanswered = new Set<unknown>();
  let partial = { text: "", isTooLong: false };
  let phase: "reading" | "answering" | "closed" = "reading";

  function receive(line: string): void {
    if (line.trim() === "") return;
    try {
      const message = parseJSONRPCMessage(parseJson(line));
      if ("method" in message) {
        // A subscription is never answered, and neither is a request that was cancelled.
        if ("id" in message && message.method !== "subscriptions/listen") unanswered.add(message.id);
        if (message.method === "notifications/cancelled") unanswered.delete(message.params?.requestId);
      }
      transport.onmessage?.(message);
    } catch {
      transport.onerror?.(new Error("A line on stdin is no JSON-RPC message, and was passed over."));
    }
  }

  function onData(chunk: string): void {
    for (const [index, piece] of chunk.split("\n").entries()) {
      if (index > 0) endLine();
      partial.isTooLong ||= partial.text.length + piece.length > MAX_MESSAGE_MEBIBYTES * 2 ** 20;
      partial.text = partial.isTooLong ? "" : partial.text + piece;
    }
  }

  function endLine(): void {
    const { text, isTooLong } = partial;
    partial = { text: "", isTooLong: false };
    if (!isTooLong) receive(text);
    else transport.onerror?.(new Error(`A message is larger than ${MAX_MESSAGE_MEBIBYTES} MiB, and was passed over.`));
  }

  function stopReading(): void {
    if (phase === "reading") phase = "answering";
    input.off("data", onData).pause();
    closeIfDone();
  }

  function closeIfDone(): void {
    if (phase === "answering" && unanswered.size === 0) void transport.close();
  }

  const transport: Transport = {
    async start() {
      input.setEncoding("utf8").on("data", onData).on("error", stopReading);
      input.on("end", () => {
        endLine();
        stopReading();
      });
      stop.addEventListener("abort", stopReading);
      if (stop.aborted) stopReading();
    },
    async send(message: JSONRPCMessage) {
      await write(jsonOutput(message));
      if ("method" in message) return;
      unanswered.delete(message.id);
      closeIfDone();
    },
    async close() {
      if (phase === "closed") return;
      phase = "closed";
      stopReading();
      transport.onclose?.();
      onClosed();
    },
  };
  return transport;
}
