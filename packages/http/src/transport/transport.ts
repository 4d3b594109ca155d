// The seam between the client and what moves its bytes. Redirects, retries and parsing all lie above it.
import type { Answer } from "../types.js";

export type HeaderMap = Record<string, string>;

/** A body that is ready to send. */
export interface Payload {
  type: string;
  /** In bytes, if it is known. */
  length?: number;
  /** False for a stream, which can be read only once. */
  isRepeatable: boolean;
  open(): Uint8Array | AsyncIterable<Uint8Array>;
}

/** One request, as it goes on the wire. */
export interface Exchange {
  method: string;
  url: URL;
  headers: HeaderMap;
  payload?: Payload;
  /** Whether it is safe to send again. */
  reads: boolean;
  /** In seconds. It bounds each wait, and unless `isStreamed` also the whole answer. */
  timeout: number;
  isStreamed: boolean;
  signals: readonly AbortSignal[];
}

/** An answer of any status. Its body, which comes decompressed, must be read in one of two ways, or discarded. */
export interface Incoming extends Omit<Answer, "body"> {
  chunks(): AsyncIterable<Uint8Array>;
  bytes(maxBytes: number): Promise<Uint8Array>;
  discard(): void;
}

/** It rejects, as reading the body does, with a `TransportError`, the reason of a signal, or what the payload threw. */
export type Transport = (exchange: Exchange) => Promise<Incoming>;

/** What is known of an exchange that broke. */
export interface Breakage {
  /** Whether any of the request may have reached the server. */
  wasSent: boolean;
  /** Whether another try may well succeed. */
  isPassing: boolean;
  hint?: string;
  cause?: unknown;
}

/** An exchange that gave no whole answer. The message goes on from the server's name. */
export class TransportError extends Error {
  readonly breakage: Breakage;

  constructor(message: string, breakage: Breakage) {
    super(message);
    this.breakage = breakage;
  }
}
